"""Homework: mark its functions, or train a net with them by `--ek`."""
