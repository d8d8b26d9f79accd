"""The page's way in. A call to "reading.read" runs `read` in this package's module `reading`."""
