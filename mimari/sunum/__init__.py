"""Results as tables, figures and sentences, and their formats. Nothing here runs a model."""
