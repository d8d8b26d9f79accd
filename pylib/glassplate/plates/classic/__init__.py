"""The textbook's reader: find a plate, cut it into characters, and name each with a BP network.

`reader` is the pipeline, and each of its steps has a module here.
"""
