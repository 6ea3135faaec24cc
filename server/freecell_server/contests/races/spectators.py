"""Who sees the cards of a race's games."""

from freecell_protocol.games import Hidden
from freecell_server.access.clubs import clubmate_ids
from freecell_server.access.contests import ViewRequest, Visibility
from freecell_server.access.friendships import friend_ids
from freecell_server.access.privacy import are_friends_or_clubmates
from freecell_server.access.secret_deals import open_secret
from freecell_server.arena import Arena
from freecell_server.contests.races.describing import players_of
from freecell_server.contests.races.race import Race
from freecell_server.contests.races.storage import find_race
from freecell_server.players.player import Player
from freecell_words import Phrase

_RACING = Phrase(
    "race.hidden.racing", "You are in this race. The others' cards show once your own game is over."
)
_CLOSED = Phrase(
    "race.hidden.closed", "This race shows progress alone. Its cards open when it ends."
)
_FOR_FRIENDS = Phrase(
    "race.hidden.friends",
    "Only this racer's friends and clubmates see the cards. They open to all when the race ends.",
)
_COPY = Phrase(
    "race.hidden.copy", "A race is being played on this deal. The cards open when it ends."
)

_MOST_CLUBMATES = 5000


async def race_visibility(arena: Arena, request: ViewRequest) -> Visibility:
    stored = await find_race(arena, request.contest)
    if stored is None or stored.race.is_decided:
        return Visibility()
    race, viewer = stored.race, request.viewer
    number = open_secret(arena, request.game.record.secret) is None
    why = await _why_hidden(arena, race, viewer) if request.is_entry else _COPY
    if why is _FOR_FRIENDS and viewer:
        owner = await arena.players.get(request.game.record.player)
        if owner and await are_friends_or_clubmates(arena, owner, viewer):
            why = None
    if why is None:
        return Visibility(number=number)
    opened_by = ["finish"] if why is _RACING else []
    hidden = Hidden.because(why(), contest="race", opened_by=opened_by, until_ms=race.ends_ms)
    return Visibility(hidden, number=number)


async def open_games(arena: Arena, race: Race, viewer: Player) -> list[str]:
    """The games whose cards the race shows to a viewer, so that a page need not try each."""
    why = None if race.is_decided else await _why_hidden(arena, race, viewer)
    if why is None:
        return [racer.game for racer in race.racers if racer.game]
    if why is not _FOR_FRIENDS:
        return []
    known = {*await friend_ids(arena, viewer.id)}
    known.update(await clubmate_ids(arena, viewer, _MOST_CLUBMATES))
    players = await players_of(arena, race)
    friends = {id_ for id_, player in players.items() if player.id in known}
    return [racer.game for racer in race.racers if racer.game and racer.player in friends]


async def _why_hidden(arena: Arena, race: Race, viewer: Player | None) -> Phrase | None:
    racer = race.racer(viewer.ids) if viewer else None
    if racer and racer.game and not race.rated:
        own_game = await arena.games.find(racer.game)
        return None if own_game and own_game.over else _RACING
    return {"everyone": None, "friends": _FOR_FRIENDS, "nobody": _CLOSED}[race.audience]
