"""Finding people's earlier wins for a player to race."""

import random
from itertools import islice

from freecell_protocol.errors import Forbidden, NotFound
from freecell_server.access.clubs import clubmate_ids
from freecell_server.access.friendships import friend_ids, is_blocked
from freecell_server.access.privacy import may_watch
from freecell_server.access.secret_deals import secret_of_number
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.contests.race_now import recent_wins
from freecell_server.contests.race_now.matching import OPPONENTS, by_deal
from freecell_server.contests.races.race import Racer
from freecell_server.players.player import Player
from freecell_server.results.settlement import result_of

_MOST_FRIENDS_READ = 30
_MOST_DEALS_TRIED = 12
_MOST_WINS_TRIED = 2 * OPPONENTS


async def find_recordings(
    arena: Arena, player: Player, variant: str, pace_ms: int | None, limit_ms: int
) -> tuple[int, list[Racer]] | None:
    """A deal that is new to the player, and up to three people's wins on it."""
    known = {*await friend_ids(arena, player.id), *await clubmate_ids(arena, player, 200)}
    some = random.sample([*known], min(len(known), _MOST_FRIENDS_READ))
    friends = set(await recent_wins.wins_of(arena, some, variant))
    deals = by_deal(pace_ms, friends, await recent_wins.wins_of_all(arena, variant))
    unseen = await recent_wins.unseen(arena, player, set(deals))
    for deal in islice((one for one in deals if one in unseen), _MOST_DEALS_TRIED):
        if await secret_of_number(arena, deal):
            continue
        racers: dict[str, Racer] = {}
        for win in deals[deal][:_MOST_WINS_TRIED]:
            if win.elapsed_ms < limit_ms and (
                owner := await _owner_if_usable(arena, player, win.game)
            ):
                racers.setdefault(owner.id, Racer(player=owner.id, recording=win.game))
        if racers:
            return deal, [*racers.values()][:OPPONENTS]
    return None


async def _owner_if_usable(arena: Arena, viewer: Player, game_id: str) -> Player | None:
    """The win's player, if it counts as it stands now and the viewer may see all of it."""
    result = await result_of(arena, game_id)
    if result is None or result.player.id == viewer.id:
        return None
    if not (recent_wins.can_be_raced(result) and recent_wins.is_in_good_standing(result)):
        return None
    owner = result.player
    if await is_blocked(arena, owner, viewer) or not await may_watch(arena, viewer, owner):
        return None
    try:
        view = await view_of(arena, viewer, result.game)
    except (Forbidden, NotFound):
        return None
    return owner if view.cards and view.number else None
