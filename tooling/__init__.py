"""The steps of build.py. They run on a bare Python, so they import its standard library alone."""
