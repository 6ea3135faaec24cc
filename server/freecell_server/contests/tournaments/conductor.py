"""A tournament's job: it takes it as far as it can go now. Any process may run it, even twice."""

import asyncio
from collections.abc import Collection

from freecell_server.access.secret_deals import release_secret
from freecell_server.arena import Arena
from freecell_server.contests.races.creating import drop_racers
from freecell_server.contests.races.subscribing import call_players
from freecell_server.contests.tournaments import calling, games, schedule, storage
from freecell_server.contests.tournaments.describing import MOST_LISTED, Viewer, describe
from freecell_server.contests.tournaments.duels import duelling, scores
from freecell_server.contests.tournaments.feed import connected_to
from freecell_server.contests.tournaments.permissions import next_weeks_host, outsiders_in
from freecell_server.contests.tournaments.reading import Reading, read_standings
from freecell_server.contests.tournaments.tournament import Tournament

#: A large finished tournament works its places out again at most this often, however many
#: deletions and rulings come.
REPLACING_MS = 30_000


async def conduct(arena: Arena, tournament_id: str) -> int | None:
    while stored := await storage.find_tournament(arena, tournament_id):
        before = stored.tournament
        if before.announced and len(before.entrants) > MOST_LISTED:
            due_ms = await storage.placed_ms(arena, before.id) + REPLACING_MS
            if arena.clock.now() < due_ms:
                return due_ms
        after = await _step(arena, before)
        if after == before:
            return schedule.next_check_ms(after, arena.clock.now())
        if await storage.replace_tournament(arena, stored, after):
            call_entrants(arena, before, after)
    return None


def call_entrants(arena: Arena, before: Tournament, after: Tournament) -> None:
    """Refresh the entrants' notices, if the change may affect them."""
    is_news = (
        storage.urgent_state(after) != storage.urgent_state(before)
        or after.is_near != before.is_near
    )
    if is_news and after.phase not in ("dealing", "scoring", "finished"):
        call_players(arena, [one.player for one in after.clients])


async def take_out(arena: Arena, tournament: Tournament, player_ids: Collection[str]) -> None:
    """End the game of a player who is no longer an entrant, and withdraw their inbox item."""
    await games.end_games(arena, tournament, player_ids)
    if tournament.phase in ("playing", "scoring"):
        await drop_racers(arena, tournament.race_id(len(tournament.rounds)), player_ids)
    for player_id in player_ids:
        await calling.withdraw_call(arena, tournament, player_id)


async def _step(arena: Arena, tournament: Tournament) -> Tournament:
    if tournament.called != tournament.is_about_to_start:
        return await calling.tell_entrants(arena, tournament)
    match tournament.phase:
        case "waiting":
            connected = await connected_to(arena, tournament)
            return schedule.wait(tournament, connected, arena.clock.now())
        case "open" if tournament.against:
            return await duelling.advance(arena, tournament)
        case "open":
            return schedule.stay_open(tournament, arena.clock.now())
        case "between":
            await games.deal_number(arena, tournament, len(tournament.rounds) + 1)
            connected = await connected_to(arena, tournament)
            back_ms, now_ms = await arena.outages.ended_ms(), arena.clock.now()
            tournament = schedule.wait_for_return(tournament, connected, now_ms, back_ms)
            return schedule.start_round(tournament, connected, now_ms)
        case "dealing":
            await games.deal_round(arena, tournament)
            return schedule.run_round(tournament)
        case "playing":
            is_decided = await games.is_round_decided(arena, tournament)
            return schedule.watch_round(tournament, arena.clock.now(), is_decided=is_decided)
        case "scoring":
            await games.end_games(arena, tournament)
            return schedule.after_round(tournament, arena.clock.now())
        case "closing":
            return await _close(arena, tournament)
        case "finished":
            return await _announce(arena, tournament)


async def _close(arena: Arena, tournament: Tournament) -> Tournament:
    await games.end_games(arena, tournament)
    if outsiders := await outsiders_in(arena, tournament):  # who left just before the end
        return tournament.with_entrants(
            one for one in tournament.entrants if one.player not in outsiders
        )
    reading = await _record_places(arena, tournament.id)
    if tournament.against:
        await scores.record(arena, reading)
    if tournament.format == "anytime":
        await _open_cards(arena, tournament)
    if not tournament.cancelled:
        await storage.list_as_past(arena, tournament, await _past_owners(arena, reading))
    following = schedule.next_week(tournament, arena.clock.now(), was_played=bool(reading.entries))
    host = await next_weeks_host(arena, tournament) if following else None
    if following and host:
        await storage.add_tournament(arena, following.but(host=host))
    return schedule.finish(tournament, following if host else None).but(held=reading.held)


async def _past_owners(arena: Arena, reading: Reading) -> set[str | None]:
    """Whose lists it goes on: those of all the players it names, so that a deletion finds it."""
    tournament = reading.stored.tournament
    people = (one.player for one in tournament.entrants if not one.is_rival)
    bots = {one.player for one in tournament.entrants if one.is_rival}
    named = {tournament.host, *people, *tournament.removed, *(id_ for id_, _ in reading.entries)}
    players = await arena.players.get_many(named - bots)
    owners: set[str | None] = {storage.list_of(tournament, one.id) for one in players.values()}
    return owners | {tournament.club} if tournament.club or tournament.public else owners


async def _open_cards(arena: Arena, tournament: Tournament) -> None:
    numbers = filter(None, await storage.deal_numbers(arena, tournament))
    await asyncio.gather(*(release_secret(arena, number) for number in numbers if number))


async def _announce(arena: Arena, tournament: Tournament) -> Tournament:
    """This also runs after each ruling on a finished tournament's game."""
    reading = await _record_places(arena, tournament.id)
    if tournament.against:
        await duelling.conclude(arena, reading)
    if not tournament.announced:
        await storage.unlist_as_open(arena, tournament.id, storage.listed_by(tournament))
        if tournament.cancelled:
            await storage.let_expire(arena, tournament.id)
    if not reading.held and (tournament.held or not tournament.announced):
        info = describe(reading, (), Viewer(in_club=True))
        for finished in arena.hooks.tournament_finished:
            await finished(info)
    return tournament.but(announced=True, held=reading.held)


async def _record_places(arena: Arena, tournament_id: str) -> Reading:
    """Places are stored so that listing tournaments needs no standings."""
    reading, latest = None, await storage.get_tournament(arena, tournament_id)
    while reading is None or reading.stored != latest:
        reading = await read_standings(arena, latest)
        places = {row.player.id: (row.rank, row.points) for row in reading.rows}
        await storage.set_places(arena, tournament_id, places)
        latest = await storage.get_tournament(arena, tournament_id)
    return reading
