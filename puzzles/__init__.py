"""The levels that ship with enclose-tui. This file makes the folder installable."""
