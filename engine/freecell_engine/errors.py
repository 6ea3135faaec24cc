"""What the engine refuses. Every message is written for a player."""


class FreeCellError(ValueError):
    """The base of the engine's errors."""


class MalformedMove(FreeCellError):
    """Text that is not a move in our notation."""


class IllegalMove(FreeCellError):
    """An action that the rules do not allow in this position."""


class InvalidBoard(FreeCellError):
    """A deal number, game name or layout from which no game can start."""


class UnreadableText(FreeCellError):
    """Text that is not a board or a solution. `line` counts from 1, where one line is at fault."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"Line {line}: {cause}")
        self.line = line
