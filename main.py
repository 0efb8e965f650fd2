"""Run elF-Zero from a checkout; the same program as the `elfzero` command."""

from game.cli import main

if __name__ == "__main__":
    main()
