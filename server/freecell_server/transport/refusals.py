"""Whatever goes wrong with a request, as something that a client can be told."""

from freecell_protocol.errors import ArenaError, Unavailable
from freecell_server.runtime.tasks import report
from freecell_words import Phrase

_FAULT = Phrase("server.fault", "Something went wrong on the server. Please try again")
_NO_STORAGE = Phrase("server.no_storage", "The server cannot reach its storage just now")


def as_refusal(error: BaseException) -> ArenaError:
    if isinstance(error, ArenaError):
        return error
    if report(error):
        return Unavailable(_FAULT(), retry_ms=5000)
    return Unavailable(_NO_STORAGE(), retry_ms=500)
