"""The page's sample pictures, drawn from open fonts: `python -m training.samples`."""
