"""Which rival joins a lobby or a tournament. No I/O."""

from collections.abc import Collection

from freecell_protocol.errors import Conflict, Limit
from freecell_server.players.rivals import RIVALS
from freecell_words import Phrase

_ALREADY_IN = Phrase("rival.already_in", "{name} is already taking part")
_ALL_IN = Phrase("rival.all_in", "All eight rivals are already taking part")

_MIDDLING = 4


def free_rival(taken_ids: Collection[str], strength: int | None) -> str:
    """The id of the rival of that strength, or else of a middling one who is not yet in."""
    free = [one for one, rival in RIVALS.items() if rival.id not in taken_ids]
    if not free:
        raise Limit(_ALL_IN())
    if strength and strength not in free:
        raise Conflict(_ALREADY_IN(name=RIVALS[strength].name))
    return RIVALS[strength or min(free, key=lambda one: abs(one - _MIDDLING))].id
