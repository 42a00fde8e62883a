"""From a file to a data set."""
