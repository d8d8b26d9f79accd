"""The classroom exercise: choose samples and settings, train a network, and test it."""
