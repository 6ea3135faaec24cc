"""A tournament's job: it takes it as far as it can go now. Any process may run it, even twice."""

import asyncio

from freecell_server.access.secret_deals import release_secret
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import games, schedule, storage
from freecell_server.contests.tournaments.describing import describe
from freecell_server.contests.tournaments.feed import call_players, connected_to
from freecell_server.contests.tournaments.permissions import next_weeks_host
from freecell_server.contests.tournaments.reading import Reading, read_standings
from freecell_server.contests.tournaments.tournament import Tournament


async def conduct(arena: Arena, tournament_id: str) -> int | None:
    while stored := await storage.find_tournament(arena, tournament_id):
        before = stored.tournament
        after = await _step(arena, before)
        if after == before:
            return schedule.next_check_ms(after, arena.clock.now())
        if await storage.replace_tournament(arena, stored, after):
            call_entrants(arena, before, after)
    return None


def call_entrants(arena: Arena, before: Tournament, after: Tournament) -> None:
    """Have their notices read anew, if a change may bear on them."""
    is_news = storage.course(after) != storage.course(before) or after.is_near != before.is_near
    if is_news and after.phase not in ("dealing", "scoring", "finished"):
        call_players(arena, [one.player for one in after.clients])


async def _step(arena: Arena, tournament: Tournament) -> Tournament:
    match tournament.phase:
        case "waiting":
            connected = await connected_to(arena, tournament)
            return schedule.wait(tournament, connected, arena.clock.now())
        case "open":
            return schedule.stay_open(tournament, arena.clock.now())
        case "between":
            await games.deal_number(arena, tournament, len(tournament.rounds) + 1)
            connected = await connected_to(arena, tournament)
            return schedule.go(tournament, connected, arena.clock.now())
        case "dealing":
            await games.deal_round(arena, tournament)
            return schedule.run_round(tournament)
        case "playing":
            is_decided = await games.is_round_decided(arena, tournament)
            return schedule.watch_round(tournament, is_decided=is_decided)
        case "scoring":
            await games.end_games(arena, tournament)
            return schedule.after_round(tournament, arena.clock.now())
        case "closing":
            return await _close(arena, tournament)
        case "finished":
            return await _announce(arena, tournament)


async def _close(arena: Arena, tournament: Tournament) -> Tournament:
    await games.end_games(arena, tournament)
    reading = await _record_places(arena, tournament.id)
    if tournament.format == "anytime":
        await _open_cards(arena, tournament)
    owners = storage.listed_by(tournament)
    if not tournament.cancelled:
        await storage.list_as_past(arena, tournament, owners)
    following = schedule.next_week(tournament, arena.clock.now(), was_played=bool(reading.entries))
    host = await next_weeks_host(arena, tournament) if following else None
    if following and host:
        await storage.add_tournament(arena, following.but(host=host))
    return schedule.finish(tournament, following if host else None)


async def _open_cards(arena: Arena, tournament: Tournament) -> None:
    numbers = filter(None, await storage.deal_numbers(arena, tournament))
    await asyncio.gather(*(release_secret(arena, number) for number in numbers if number))


async def _announce(arena: Arena, tournament: Tournament) -> Tournament:
    """This also runs after each ruling on a finished tournament's game."""
    reading = await _record_places(arena, tournament.id)
    if not tournament.announced:
        await storage.unlist_as_open(arena, tournament.id, storage.listed_by(tournament))
        if tournament.cancelled:
            await storage.let_expire(arena, tournament.id)
        info = describe(reading, (), None, may_host=False)
        for finished in arena.hooks.tournament_finished:
            await finished(info)
    return tournament.but(announced=True)


async def _record_places(arena: Arena, tournament_id: str) -> Reading:
    """They are kept, so that a list of tournaments need work out no standings."""
    reading, latest = None, await storage.get_tournament(arena, tournament_id)
    while reading is None or reading.stored != latest:
        reading = await read_standings(arena, latest)
        places = {row.player.id: (row.rank, row.points) for row in reading.rows}
        await storage.set_places(arena, tournament_id, places)
        latest = await storage.get_tournament(arena, tournament_id)
    return reading
