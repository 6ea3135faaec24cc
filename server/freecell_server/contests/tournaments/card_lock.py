"""Who sees the cards of an any-time deal: until the finish, only those who have played it."""

from functools import partial

from freecell_protocol.games import Hidden
from freecell_server.access.contests import ViewRequest, Visibility
from freecell_server.access.friendships import is_blocked
from freecell_server.access.secret_deals import open_secret
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.standings import sheet
from freecell_server.contests.tournaments.tournament import Tournament, read_contest_id
from freecell_server.players.player import Player
from freecell_words import Phrase

_UNPLAYED = Phrase(
    "hidden.tournament_unplayed",
    "This deal is in a tournament. Its cards open when you have played it, or at the end.",
)
_PLAYING = Phrase(
    "hidden.tournament_playing",
    "You are playing this deal in the tournament. Finish your own game to see the others.",
)


async def tournament_visibility(arena: Arena, request: ViewRequest) -> Visibility:
    """A live round is a race, which decides by itself who sees its cards."""
    tournament_id, deal = read_contest_id(request.contest)
    secret = open_secret(arena, request.game.record.secret)
    stored = await storage.find_tournament(arena, tournament_id)
    if stored is None or stored.tournament.format == "live":
        return Visibility()
    public = request.is_entry and await _is_duellist(arena, stored.tournament, request.viewer)
    if not secret or stored.tournament.is_over:
        return Visibility(public=public)
    tournament, ids = stored.tournament, request.viewer.ids if request.viewer else ()
    why = partial(Hidden.because, contest="tournament", until_ms=tournament.ends_ms)
    entries = await storage.entries_of(arena, tournament, ids) if ids else {}
    entry = sheet(entries, ids, tournament.deals)[deal - 1]
    own_game = await arena.games.find(entry.game) if entry else None
    if own_game is None:
        return Visibility(why(_UNPLAYED()), number=False, public=public)
    if not own_game.over:
        hidden = why(_PLAYING(), opened_by=["finish"], game=own_game.record.id)
        return Visibility(hidden, number=False, public=public)
    return Visibility(number=False, public=public)


async def _is_duellist(arena: Arena, tournament: Tournament, viewer: Player | None) -> bool:
    """The two see each other's games whatever their privacy, until one blocks the other."""
    if viewer is None or set(tournament.duellists).isdisjoint(viewer.ids):
        return False
    opponent = await arena.players.get(tournament.opponent_of(viewer.ids))
    return opponent is not None and not await is_blocked(arena, viewer, opponent)
