"""Measuring the models: the protocol, its records, and the four studies."""
