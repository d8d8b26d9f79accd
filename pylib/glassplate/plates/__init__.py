"""Licence plates: what they look like, and two ways to read them."""
