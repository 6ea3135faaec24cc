"""What the engine refuses. Every message is written for a player."""

from freecell_words import Phrase, Text

_IN_ENGLISH = Phrase("text.in_english", "{words}")
_ON_LINE = Phrase("text.on_line", "Line {line}: {cause}")


class FreeCellError(ValueError):
    """The base of the engine's errors."""

    def __init__(self, text: Text | str) -> None:
        """A plain string is for the terminal and for programmers, who get English."""
        super().__init__(text)
        self.text = text if isinstance(text, Text) else _IN_ENGLISH(words=text)


class MalformedMove(FreeCellError):
    """Text that is not a move in our notation."""


class IllegalMove(FreeCellError):
    """An action that the rules do not allow in this position."""


class InvalidBoard(FreeCellError):
    """A deal number, game name or layout from which no game can start."""


class UnreadableText(FreeCellError):
    """Text that is not a board or a solution. `line` counts from 1, where one line is at fault."""

    def __init__(self, cause: Text, line: int | None = None) -> None:
        super().__init__(cause if line is None else _ON_LINE(line=str(line), cause=cause))
        self.cause, self.line = cause, line
