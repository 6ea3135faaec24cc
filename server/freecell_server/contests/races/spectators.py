"""What a race lets a viewer see of its games."""

from freecell_protocol.games import Hidden
from freecell_server.access.contests import Look, Sight
from freecell_server.access.secret_deals import open_secret
from freecell_server.arena import Arena
from freecell_server.contests.races.storage import find_race

_RACING = "You are in this race. The others' cards show once your own game is over."
_CLOSED = "This race shows progress alone. Its cards open when it ends."
_COPY = "A race is being played on this deal. The cards open when it ends."


async def race_sight(arena: Arena, look: Look) -> Sight:
    stored = await find_race(arena, look.contest)
    if stored is None or stored.race.is_decided:
        return Sight()
    race, secret = stored.race, open_secret(arena, look.game.record.secret)

    def hidden(message: str, *opened_by: str) -> Sight:
        why = Hidden(contest="race", message=message, opened_by=[*opened_by], until_ms=race.ends_ms)
        return Sight(why, number=secret is None)

    if not look.is_entry:
        return hidden(_COPY)
    racer = race.racer(look.viewer.ids) if look.viewer else None
    if racer and racer.game and not race.rated:
        own_game = await arena.games.find(racer.game)
        if not (own_game and own_game.over):
            return hidden(_RACING, "finish")
    elif not race.open_boards:
        return hidden(_CLOSED)
    return Sight(number=secret is None)
