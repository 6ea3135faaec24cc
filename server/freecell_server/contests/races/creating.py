"""Making races and entering them."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from freecell_protocol.errors import Conflict, Forbidden, NotFound
from freecell_protocol.races import CreateRace
from freecell_server.access.attempts import attempt_of
from freecell_server.access.friendships import blocks
from freecell_server.access.secret_deals import secret_of_number
from freecell_server.arena import Arena
from freecell_server.contests.races import rules
from freecell_server.contests.races.race import OPEN_BOARDS, Race, Racer
from freecell_server.contests.races.storage import add_race, change_race, find_race, get_race
from freecell_server.deals.daily import daily_secret
from freecell_server.deals.drawing import draw_deal
from freecell_server.games.record import fewer_cells
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import HOUR_MS, derived_id, new_id
from freecell_server.transport.limits import Allowance
from freecell_words import Phrase

_MANY_RACES = Phrase("race.many_made", "You have made many races. Wait a while")
_SECRET_DEAL = Phrase(
    "race.deal_is_secret", "That deal is in use as a secret one. Choose another for now"
)
_ROUND = Phrase("race.round_has_no_rematch", "A round of a tournament has no rematch")
_STILL_PLAYING = Phrase(
    "race.rematch_too_early", "A rematch can be asked for once your game is over"
)
_BLOCKED = Phrase("race.cannot_join", "You cannot join this race")
_SEEN_DAILY = Phrase(
    "race.daily_seen", "You have already seen today's deal, so you cannot race on it"
)

NEW_RACES = Allowance("races", 120, HOUR_MS, _MANY_RACES())


async def create_race(arena: Arena, host: Player, request: CreateRace) -> Race:
    race_id = derived_id(host.id, f"race.create:{request.key}") if request.key else new_id()
    if existing := await find_race(arena, race_id):
        return existing.race
    await arena.allowances.spend(NEW_RACES, host.id)
    race = Race(
        id=race_id,
        variant=request.variant,
        cells=fewer_cells(request.variant, request.cells),
        grade=request.grade,
        source="daily" if request.daily else "deal" if request.deal else "secret",
        deal=request.deal,
        limit_ms=request.limit_ms,
        day=arena.today() if request.daily else None,
        open_boards=_open_boards(request),
        racers=(Racer(player=host.id),),
    )
    await _check_entry(arena, race, host)
    if race.source == "secret":
        race = race.but(deal=await fresh_deal(arena, race, host))
    elif race.deal and await secret_of_number(arena, race.deal):
        # Those who joined would lose their attempt at it without knowing.
        raise Conflict(_SECRET_DEAL())
    await add_race(arena, race)
    return race


async def join_race(arena: Arena, player: Player, race_id: str) -> Race:
    race = (await get_race(arena, race_id)).race
    if race.phase == "waiting" and not race.racer(player.ids):
        await _check_entry(arena, race, player)
    return await change_race(arena, race_id, lambda race: rules.join(race, player))


async def join_rematch(arena: Arena, player: Player, race_id: str) -> Race:
    """The rematch is stored before the old race points to it, so that nobody finds it missing."""
    race = (await get_race(arena, race_id)).race
    if race.tournament:
        raise Conflict(_ROUND())
    own_game = await arena.games.find(rules.require_racer(race, player).game or "")
    if not race.is_dealt or (own_game and not own_game.over):
        raise Conflict(_STILL_PLAYING())
    rematch_id = derived_id(race_id, "rematch")
    if not await find_race(arena, rematch_id):
        await arena.allowances.spend(NEW_RACES, player.id)
        deal = await fresh_deal(arena, race, player)
        rematch = rules.rematch(race, rematch_id, deal)
        await add_race(arena, rules.join(rematch, player))
    await change_race(arena, race_id, lambda race: race.but(rematch=rematch_id))
    return await join_race(arena, player, rematch_id)


async def note_challenge(arena: Arena, race_id: str, player: Player, until_ms: int) -> None:
    """So that the lobby can say whom it waits for."""
    await change_race(arena, race_id, lambda race: rules.challenge(race, player.id, until_ms))


async def note_declined(arena: Arena, race_id: str, player: Player) -> None:
    with suppress(NotFound):
        await change_race(arena, race_id, lambda race: rules.unchallenge(race, player.ids))


async def drop_racers(arena: Arena, race_id: str, player_ids: Collection[str]) -> None:
    """Take an entrant whom a tournament has removed out of a round. Their game is not ended."""
    with suppress(NotFound):
        progress = (await get_race(arena, race_id)).progress
        await change_race(arena, race_id, lambda race: rules.drop(race, player_ids, progress))


def _open_boards(request: CreateRace) -> bool | None:
    if request.audience:
        return OPEN_BOARDS[request.audience]
    # A daily has its spoiler lock.
    return True if request.daily and request.open_boards is None else request.open_boards


async def fresh_deal(arena: Arena, race: Race, asker: Player) -> int:
    return await draw_deal(
        arena, race.variant, cells=race.cells, grade=race.grade, secret=True, asker=asker.id
    )


async def _check_entry(arena: Arena, race: Race, player: Player) -> None:
    racers = await arena.players.get_many(racer.player for racer in race.clients)
    if any(await asyncio.gather(*(blocks(arena, racer, player) for racer in racers.values()))):
        raise Forbidden(_BLOCKED())
    if race.source == "daily":
        secret = daily_secret(arena, race.variant, arena.today())
        if (await attempt_of(arena, player, secret.id)).state != "open":
            raise Forbidden(_SEEN_DAILY())
