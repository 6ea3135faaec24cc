"""What the engine refuses. Every message is written for a player."""


class FreeCellError(ValueError):
    """The base of the engine's errors."""


class MalformedMove(FreeCellError):
    """Text that is not a move in our notation."""


class IllegalMove(FreeCellError):
    """An action that the rules do not allow in this position."""


class InvalidBoard(FreeCellError):
    """A deal number, game name or layout from which no game can start."""
