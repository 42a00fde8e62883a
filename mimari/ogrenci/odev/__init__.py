"""Homework: mark its nine functions, or train a net with them by `--ek`."""
