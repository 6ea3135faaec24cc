"""Whose wins a player races against."""

from collections.abc import Iterable

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.ghosts import Ghost
from freecell_server.access.clubs import clubmate_ids
from freecell_server.access.friendships import friend_ids
from freecell_server.access.viewing import owner_of, view_of
from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord
from freecell_server.players.player import Player
from freecell_server.results.ghosts.progress import track_of
from freecell_server.results.leaderboards.boards import BoardId
from freecell_server.results.leaderboards.rankings import BoardOrder, Row
from freecell_server.results.statistics.scorecard import Scorecard

MOST_FRIENDS = 5
MOST_CLUBMATES = 3
_MOST_CLUBMATES_LOOKED_UP = 1000
#: How many rows are tried for each ghost, since a player may have restricted watching.
_TRIES = 3


async def ghosts_on(arena: Arena, player: Player, board: BoardId) -> list[Ghost]:
    """The player's own best, their fastest friends and clubmates, the leader and the median."""
    ranking = BoardOrder(arena.store, board)
    their_friends = await friend_ids(arena, player.id)
    their_clubmates = await clubmate_ids(arena, player, _MOST_CLUBMATES_LOOKED_UP)
    friends = await ranking.among(their_friends)
    clubmates = await ranking.among(set(their_clubmates).difference(their_friends))
    leaders = await ranking.page(0, 1)
    # With fewer than three finishers, nobody is in the middle.
    middle = await ranking.page(leaders.total // 2, _TRIES if leaders.total >= 3 else 0)

    chosen: dict[str, Ghost] = {}
    for role, games, most in (
        ("best", await _own_best(arena, player, board), 1),
        ("leader", _games(leaders.rows), 1),
        ("friend", _games(friends[: MOST_FRIENDS * _TRIES]), MOST_FRIENDS),
        ("clubmate", _games(clubmates[: MOST_CLUBMATES * _TRIES]), MOST_CLUBMATES),
        ("median", _games(middle.rows), 1),
    ):
        for ghost in await _visible(arena, player, role, games, most):
            chosen.setdefault(ghost.player, ghost)
    return sorted(chosen.values(), key=lambda ghost: ghost.elapsed_ms)


async def opponents_in(arena: Arena, player: Player, record: GameRecord) -> list[Ghost]:
    found = [await opponents_win(player, record) for opponents_win in arena.hooks.opponents_wins]
    return await _visible(arena, player, "opponent", [*filter(None, found)], 1)


def _games(rows: Iterable[Row]) -> list[str]:
    return [row.game for row in rows if row.game]


async def _own_best(arena: Arena, player: Player, board: BoardId) -> list[str]:
    scorecard = Scorecard(arena.store, player.id, board.variant)
    if board.kind == "deal":
        win, _ = await scorecard.bests(int(board.subject))
    else:
        win = await scorecard.daily_win(board.subject)
    return [win.game] if win else []


async def _visible(
    arena: Arena, viewer: Player, role: str, game_ids: list[str], most: int
) -> list[Ghost]:
    ghosts: list[Ghost] = []
    for game_id in game_ids:
        if len(ghosts) == most:
            break
        try:
            game = await arena.games.get(game_id)
            await view_of(arena, viewer, game)
            owner = await owner_of(arena, game.record, viewer)
        except (Forbidden, NotFound):
            continue
        moves, progress, course = await track_of(game)
        ghosts.append(
            Ghost(
                role=role,
                player=owner.id,
                name=owner.name,
                game=game_id,
                elapsed_ms=progress[-1][0],
                moves=moves,
                progress=list(progress),
                course=list(course),
            )
        )
    return ghosts
