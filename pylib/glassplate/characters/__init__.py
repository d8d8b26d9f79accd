"""A BP network that knows characters: its alphabet, its input, and the files that hold it."""
