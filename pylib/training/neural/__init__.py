"""Training for the neural reader's three networks."""
