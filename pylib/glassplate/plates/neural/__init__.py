"""The neural reader: find, refine the corners, read without cutting the characters apart."""
