"""A student's own code: reading it, running it as Python does, and marking it."""
