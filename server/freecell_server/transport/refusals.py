"""Whatever goes wrong with a request, as something that a client can be told."""

from freecell_protocol.errors import ArenaError, Unavailable
from freecell_server.runtime.tasks import report


def as_refusal(error: BaseException) -> ArenaError:
    if isinstance(error, ArenaError):
        return error
    if report(error):
        return Unavailable("Something went wrong on the server. Please try again", retry_ms=5000)
    return Unavailable("The server cannot reach its storage just now", retry_ms=500)
