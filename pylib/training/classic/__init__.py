"""Training the classic plate reader's two BP networks: `python -m training.classic`."""
