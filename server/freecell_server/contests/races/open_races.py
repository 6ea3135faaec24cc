"""The lobbies and unfinished races in which a player has a place."""

import asyncio

from freecell_protocol.races import GetOpenRaces, OpenRaces
from freecell_server.arena import Arena
from freecell_server.contests.races import storage
from freecell_server.contests.races.describing import describe_for
from freecell_server.contests.races.storage import StoredRace
from freecell_server.players.player import Player
from freecell_server.transport.session import Session

_MOST_LISTED = 10


async def open_races(arena: Arena, player: Player) -> list[StoredRace]:
    """The latest first. Those that are over, or that the player has left, are forgotten here."""
    race_ids = await storage.entered_races(arena, player.id)
    found = await asyncio.gather(*(storage.find_race(arena, id_) for id_ in race_ids))
    races = {one.race.id: one for one in found if one and _has_place(one, player)}
    await storage.forget_entries(arena, player.id, set(race_ids).difference(races))
    return list(races.values())[:_MOST_LISTED]


async def get_open_races(arena: Arena, session: Session, request: GetOpenRaces) -> OpenRaces:
    races = [one for one in await open_races(arena, session.player) if not _is_missed_race_now(one)]
    return OpenRaces(races=[await describe_for(arena, session.player, one) for one in races])


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    for race_id in reversed(await storage.entered_races(arena, guest.id)):
        await storage.note_entry(arena, account.id, race_id)


async def erase(arena: Arena, player: Player) -> None:
    await storage.forget_entries(arena, player.id, await storage.entered_races(arena, player.id))


def _has_place(stored: StoredRace, player: Player) -> bool:
    racer = stored.race.racer(player.ids)
    return racer is not None and racer.left_ms is None and not stored.race.is_decided


def _is_missed_race_now(stored: StoredRace) -> bool:
    """Whether it is a Race now whose player missed the start. Nobody waits in such a race."""
    return stored.race.instant and stored.race.phase == "waiting"
