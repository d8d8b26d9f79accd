"""The characters that a network tells apart, in the order of their class numbers."""

import unicodedata
from string import ascii_uppercase, digits

DIGITS = digits
LETTERS = ascii_uppercase
TEXTBOOK_CHINESE = "京津沪冀鲁豫鄂苏皖晋湘桂闽川浙甘宁陕吉辽台"
TEXTBOOK = DIGITS + LETTERS + TEXTBOOK_CHINESE  # the code table's order: Z is 35 and 台 is 56
UNKNOWN = "?"  # what a code past the last class reads as


def tidy(text: str) -> str:
    """Text as people type it, made plain: no spaces, no lower case, no full-width forms."""
    plain = unicodedata.normalize("NFKC", text).upper()
    return "".join(sign for sign in plain if sign.isprintable() and not sign.isspace())


def alphabet_of(labels: str) -> str:
    """Each character once: those of the textbook in its order, then the others as they come."""
    used = dict.fromkeys(labels)
    return "".join(sign for sign in dict.fromkeys(TEXTBOOK + labels) if sign in used)
