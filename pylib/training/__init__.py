"""The recipes behind the shipped weights and samples. Host only, never shipped."""
