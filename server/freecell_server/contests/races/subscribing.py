"""Subscribing to a race, as a racer or as a watcher."""

from collections.abc import Collection
from functools import partial
from typing import cast

from freecell_protocol.races import RaceSnapshot
from freecell_server.arena import Arena
from freecell_server.contests.races import rules, storage
from freecell_server.contests.races.feed import RaceFeed, RaceSubscriber
from freecell_server.contests.races.race import Race
from freecell_server.transport.session import Session


async def subscribe_to_race(
    arena: Arena,
    session: Session,
    race: Race,
    *,
    ready: bool | None = None,
    returning: bool = False,
) -> RaceSnapshot:
    """Returns the first snapshot, which must be sent at once. A racer's cards follow it.

    A connection that has subscribed before stays as ready as it was, unless `ready` says, and
    gets its cards a second time only if it is `returning`.
    """
    _let_finished_races_go(session)
    come_back = partial(rules.come_back, player=session.player)
    if come_back(race) != race:
        race = await storage.change_race(arena, race.id, come_back)
    racer = race.racer(session.player.ids)
    if racer and ready and race.awaited:
        here = (await storage.get_race(arena, race.id)).attendance.ready | {racer.player}
        start = partial(rules.start_if_all_back, ready=here, now_ms=arena.clock.now())
        race = await storage.change_race(arena, race.id, start)
    is_first = (
        racer
        and not (race.is_decided or race.tournament)
        and await storage.note_entry(arena, session.player.id, race.id)
    )
    feed = arena.feeds.open(RaceFeed, arena, race.id)
    subscriber = RaceSubscriber(feed, session)
    subscriber.racer_id = racer.player if racer else None
    if isinstance(earlier := session.interests.get(subscriber.key), RaceSubscriber):
        subscriber.ready = earlier.ready
        subscriber.own_status = None if returning else earlier.own_status
    if ready is not None:
        subscriber.ready = ready
    snapshot = cast(RaceSnapshot, await feed.subscribe(subscriber))
    if racer and ready and race.awaited:  # another may have come back in the same moment
        arena.tasks.spawn(arena.jobs.schedule(storage.RACE_JOB, race.id))
    if is_first and race.is_before_start:
        call_players(arena, [one.player for one in snapshot.race.racers if not one.connected])
    return snapshot


def call_players(arena: Arena, player_ids: Collection[str]) -> None:
    """Refresh these players' notices, wherever on the site they are."""
    for awaited in arena.hooks.racers_awaited if player_ids else ():
        arena.tasks.spawn(awaited([*player_ids]))


def _let_finished_races_go(session: Session) -> None:
    for one in list(session.interests.values()):
        if (
            isinstance(one, RaceSubscriber)
            and isinstance(one.sent, RaceSnapshot)
            and one.sent.race.state == "finished"
        ):
            one.drop()
