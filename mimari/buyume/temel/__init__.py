"""What the three models share: the matrix product, small mathematics, folds, input checks."""
