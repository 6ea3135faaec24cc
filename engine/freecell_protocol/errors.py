"""Refusals: an exception for each error code, raised in the server and again in the SDK."""

from dataclasses import asdict
from typing import Any, Literal

from freecell_protocol.base import Message
from freecell_words import Text


class Error(Message):
    """A refusal. The request changed nothing, unless the code is `unavailable`."""

    type: Literal["error"] = "error"
    code: str
    #: In English.
    message: str
    #: A key that names this refusal and no other.
    reason: str
    #: The values in its sentence.
    args: dict[str, Any]
    retry_ms: int | None


class ArenaError(Exception):
    """The server refused a request. A code that this release does not know arrives as this."""

    code = "error"

    def __init__(self, message: Text | str, *, retry_ms: int | None = None) -> None:
        """The server gives a `Text`. A plain string is for what a client finds out by itself."""
        self.message = str(message)
        super().__init__(self.message)
        self.text = message if isinstance(message, Text) else Text(self.code, {})
        self.retry_ms = retry_ms

    @property
    def reason(self) -> str:
        return self.text.key

    def to_message(self) -> Error:
        return Error(
            code=self.code,
            message=self.message,
            reason=self.reason,
            args=asdict(self.text)["args"],
            retry_ms=self.retry_ms,
        )

    @staticmethod
    def from_message(error: Error) -> "ArenaError":
        kind = ERRORS.get(error.code, ArenaError)
        refusal = kind(error.message, retry_ms=error.retry_ms)
        refusal.code = error.code
        refusal.text = Text(error.reason, error.args)
        return refusal


class BadRequest(ArenaError):
    """Not a message of this protocol, or a field out of range."""

    code = "bad_request"


class Unauthorized(ArenaError):
    """No `hello` yet, or a token or password that is not known."""

    code = "unauthorized"


class Forbidden(ArenaError):
    """Someone else's game or race, or something that this viewer may not see."""

    code = "forbidden"


class NotFound(ArenaError):
    """No such game, race or player."""

    code = "not_found"


class IllegalMove(ArenaError):
    """Against the rules, a pile that this game lacks, or nothing to undo."""

    code = "illegal_move"


class Stale(ArenaError):
    """`seq` is not the game's next number, or follows an action that was refused."""

    code = "stale"


class GameOver(ArenaError):
    """A new action on a finished game."""

    code = "game_over"


class Confirm(ArenaError):
    """The request would cost a ranking: ask again with `unrank`, or another `merge`."""

    code = "confirm"


class Conflict(ArenaError):
    """A name that is taken, or a race that is full or has begun."""

    code = "conflict"


class Limit(ArenaError):
    """A cap that waiting will not lift."""

    code = "limit"


class RateLimited(ArenaError):
    """Too much, too fast. Try again after `retry_ms`."""

    code = "rate_limited"


class Unavailable(ArenaError):
    """The outcome is unknown. Send the request again after `retry_ms`."""

    code = "unavailable"


ERRORS: dict[str, type[ArenaError]] = {kind.code: kind for kind in ArenaError.__subclasses__()}
