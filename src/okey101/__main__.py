"""`python -m okey101`."""

from okey101.cli import main

# Worker processes import the main module again, and must not run the command.
if __name__ == "__main__":
    main()
