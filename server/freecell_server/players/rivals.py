"""The eight rivals as players. They have no stored record, so no profile, friends or ban."""

from freecell_server.players.player import Player

_NAMES = ("Dawdle", "Tumble", "Tinker", "Magpie", "Tiller", "Ember", "Kestrel", "Zenith")

#: By strength. Stored games carry these ids.
RIVALS = {
    strength: Player(f"{strength}b0t00000000", name, bot=True)
    for strength, name in enumerate(_NAMES, start=1)
}
_STRENGTHS = {rival.id: strength for strength, rival in RIVALS.items()}


def strength_of(player_id: str) -> int | None:
    """None for a player who is no rival."""
    return _STRENGTHS.get(player_id)
