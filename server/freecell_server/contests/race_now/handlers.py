"""The `race.now` request."""

from functools import partial

from freecell_protocol.races import RaceSnapshot
from freecell_protocol.rivals import RaceNow
from freecell_server.arena import Arena
from freecell_server.contests.race_now import recent_wins
from freecell_server.contests.race_now.matching import OPPONENTS, rivals_near
from freecell_server.contests.race_now.recordings import find_recordings
from freecell_server.contests.races import rules
from freecell_server.contests.races.creating import NEW_RACES, fresh_deal
from freecell_server.contests.races.race import Race, Racer
from freecell_server.contests.races.storage import add_race, find_race, get_race
from freecell_server.contests.races.subscribing import subscribe_to_race
from freecell_server.players.player import Player
from freecell_server.players.rivals import RIVALS
from freecell_server.store.keys.tags import MINUTE_MS, derived_id, new_id
from freecell_server.transport.session import Session

#: It is long, since nobody waits for the player, and a newcomer's first win can take long.
LIMIT_MS = 30 * MINUTE_MS
#: For a race with the weakest rival, which is most players' first.
NEWCOMERS_GRADE = 2


def install(arena: Arena) -> None:
    arena.requests.on(RaceNow, partial(race_now, arena))
    arena.hooks.projections.append(partial(recent_wins.project, arena))
    arena.hooks.player_merged.append(partial(recent_wins.carry_over, arena))
    arena.hooks.player_erased.append(partial(recent_wins.erase, arena))


async def race_now(arena: Arena, session: Session, request: RaceNow) -> RaceSnapshot:
    player = session.player
    race_id = derived_id(player.id, f"race.now:{request.key}") if request.key else new_id()
    if not await find_race(arena, race_id):
        await arena.allowances.spend(NEW_RACES, player.id)
        race = await _with_opponents(arena, player, race_id, request)
        await add_race(arena, rules.start(race, arena.clock.now()))
    race = (await get_race(arena, race_id)).race
    return await subscribe_to_race(arena, session, race, ready=True, returning=True)


async def _with_opponents(arena: Arena, player: Player, race_id: str, request: RaceNow) -> Race:
    variant = request.variant
    race = Race(
        id=race_id,
        variant=variant,
        limit_ms=LIMIT_MS,
        open_boards=None,
        instant=True,
        racers=(Racer(player=player.id),),
    )
    if request.strength:
        strengths = [request.strength]
    else:
        pace_ms = await recent_wins.pace_of(arena, player.id, variant)
        if found := await find_recordings(arena, player, variant, pace_ms, LIMIT_MS):
            deal, recordings = found
            if pace_ms is None:  # a newcomer is offered wins of any pace, so keep a weak rival
                recordings = recordings[: OPPONENTS - 1]
            race = race.but(source="deal", deal=deal).with_racers((*race.racers, *recordings))
        strengths = rivals_near(pace_ms, 1 + OPPONENTS - len(race.racers))
    race = race.with_racers((*race.racers, *(Racer(player=RIVALS[one].id) for one in strengths)))
    if race.deal:
        return race
    race = race.but(grade=NEWCOMERS_GRADE if 1 in strengths else None)
    return race.but(deal=await fresh_deal(arena, race, player))
