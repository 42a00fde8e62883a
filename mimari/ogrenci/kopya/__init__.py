"""A typed copy of the lesson: find the first thing in it that differs. Start with `denetim`."""
