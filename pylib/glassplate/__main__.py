"""`python -m glassplate` is the `glassplate` command."""

from glassplate.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
