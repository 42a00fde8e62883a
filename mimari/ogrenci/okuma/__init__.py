"""Read a file or a notebook into its statements, and see what each needs. Nothing is run here."""
