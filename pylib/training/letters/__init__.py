"""The recipe for the hybrid letter readers: `python -m training.letters`."""
