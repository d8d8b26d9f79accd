"""The network that reads lines of text, and the glyphs that the classroom trains on."""
