"""The 26 capitals, noisy or drawn by hand, as Hopfield and BP networks see them.

A letter's pixels are one vector, row after row, with +1 for ink and −1 for paper.
"""
