census-too-large = The pattern is too large for a census. Its cells do not fit in the memory one by one. Count an earlier generation or a smaller pattern.
