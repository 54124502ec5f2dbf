"""What can be wrong with a level or a move. Each message is one line, written for a player."""


class LevelError(ValueError):
    """A level is missing, malformed or past a limit."""


class IllegalWallError(ValueError):
    """A wall is somewhere that the rules do not allow."""
