"""Hopfield networks: memories that complete a vector by sliding down an energy.

Patterns are the rows of an array of shape (count, n), and hold +1 and −1. A state is a vector
of n units; wherever one state is taken, so are many, as rows.
"""
