"""The one failure that is no refusal, and which failures pass by themselves."""

from freecell_protocol.errors import ArenaError, RateLimited, Unavailable


class Unreachable(ArenaError):
    """No server answers at the address."""

    code = "unreachable"


#: After one of these, the same request may succeed later.
PASSING = (Unavailable, RateLimited, Unreachable)
