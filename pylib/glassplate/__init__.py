"""A licence-plate reader that you can see through."""
