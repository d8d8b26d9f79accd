"""Reading a picture of printed characters that is not a plate."""
