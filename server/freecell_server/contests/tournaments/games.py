"""A tournament's games: dealing them, following their results, and ending them.

All of it can be repeated.
"""

import asyncio
from collections.abc import Collection
from functools import partial

from freecell_protocol.errors import Conflict, Forbidden, NotFound
from freecell_server.access.secret_deals import keep_secret
from freecell_server.arena import Arena
from freecell_server.contests.races.acting import expire
from freecell_server.contests.races.conductor import conduct as conduct_race
from freecell_server.contests.races.race import Race, Racer
from freecell_server.contests.races.storage import add_race, find_race
from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.standings import sheet
from freecell_server.contests.tournaments.tournament import (
    Entry,
    Tournament,
    contest_id,
    read_contest_id,
)
from freecell_server.deals.drawing import draw_deal
from freecell_server.games.record import GameRecord, Secret, Terms
from freecell_server.games.result import Result
from freecell_server.games.storage import AlreadyAttempted
from freecell_server.play.starting import create_game
from freecell_server.players.player import Player
from freecell_server.results.settlement import result_of, settle
from freecell_words import Phrase

_ENDED_AT_ONCE = 20

NOT_JOINED = Phrase("tournament.not_joined", "Join the tournament first")
ALL_PLAYED = Phrase("tournament.all_played", "You have played all the deals")
OVER = Phrase("tournament.over", "This tournament is over")
NOT_BEGUN = Phrase("tournament.not_begun", "This tournament has not begun")
NO_GAME = Phrase(
    "tournament.no_game", "You have no game just now. Cards come when each round starts"
)


async def deal_number(arena: Arena, tournament: Tournament, deal: int) -> int:
    """A deal is drawn when it is first needed."""

    async def draw() -> None:
        cells, grade = tournament.cells, tournament.grade
        drawn = await draw_deal(arena, tournament.variant, cells=cells, grade=grade, secret=True)
        await storage.offer_deal(arena, tournament.id, deal, drawn)

    while (number := (await storage.deal_numbers(arena, tournament))[deal - 1]) is None:
        await arena.once.run(("tournament deal", tournament.id, deal), draw)
    return number


def secret_of_deal(tournament: Tournament, deal: int) -> Secret:
    """In an any-time tournament. A live round's deal is kept secret by its race."""
    contest = contest_id(tournament.id, deal)
    return Secret(id=f"tournament:{contest}", until_ms=tournament.ends_ms or 0)


async def deal_round(arena: Arena, tournament: Tournament) -> None:
    """The tournament has had its own countdown, so the round's race starts at the dealing."""
    deal, starts_ms = len(tournament.rounds), tournament.rounds[-1]
    games = {one.player: tournament.game_id(one.player, deal) for one in tournament.dealt}
    race = Race(
        id=tournament.race_id(deal),
        variant=tournament.variant,
        cells=tournament.cells,
        grade=tournament.grade,
        deal=await deal_number(arena, tournament, deal),
        tournament=contest_id(tournament.id, deal),
        limit_ms=tournament.limit_ms,
        open_boards=tournament.open_boards,
        phase="dealing",
        racers=tuple(
            Racer(player=one.player, pace_ms=one.pace_ms, game=games[one.player])
            for one in tournament.dealt
        ),
        starts_ms=starts_ms,
        ends_ms=starts_ms + tournament.limit_ms,
    )
    await add_race(arena, race)
    await conduct_race(arena, race.id)
    entries = {(id_, deal): Entry(game=game, started_ms=starts_ms) for id_, game in games.items()}
    await storage.enter(arena, tournament.id, entries)


async def is_round_decided(arena: Arena, tournament: Tournament) -> bool:
    stored = await find_race(arena, tournament.race_id(len(tournament.rounds)))
    return stored is None or stored.race.is_decided


async def unfinished_game(arena: Arena, tournament: Tournament, player: Player) -> str | None:
    return await _unfinished(arena, await sheet_of(arena, tournament, player))


async def game_to_play(arena: Arena, tournament: Tournament, player: Player) -> str:
    """The entrant's unfinished game, or else their next deal."""
    if not tournament.entrant(player.ids):
        raise Forbidden(NOT_JOINED())
    own = await sheet_of(arena, tournament, player)
    if game_id := await _unfinished(arena, own):
        return game_id
    _require_open(arena, tournament)
    if all(own):
        raise Conflict(ALL_PLAYED())
    return await _deal_next(arena, tournament, player, own.index(None) + 1)


async def project(arena: Arena, result: Result) -> None:
    record = result.record
    if contest := record.terms.contests.get("tournament"):
        tournament_id, deal = read_contest_id(contest)
        entry = Entry(
            game=record.id,
            started_ms=record.started_ms,
            status=result.game.last.status,
            elapsed_ms=result.elapsed_ms,
            counts=result.counts,
            held=result.standing.state == "held"
            and result.game.ranked
            and not result.player.banned,
        )
        await storage.enter(arena, tournament_id, {(record.player, deal): entry})


async def end_games(arena: Arena, tournament: Tournament, player_ids: Collection[str] = ()) -> None:
    """Expire everyone's unfinished games, or one player's. Their results are in on return.

    A round that was dealt after `tournament` was read is left alone.
    """
    if player_ids:
        entries = await storage.entries_of(arena, tournament, player_ids)
    else:
        entries = await storage.all_entries(arena, tournament.id)
    last = len(tournament.rounds) if tournament.format == "live" else tournament.deals
    playing = [
        ((player_id, deal), entry.game)
        for (player_id, deal), entry in entries.items()
        if entry.status == "playing" and deal <= last
    ]
    end = partial(_end_game, arena, tournament.id)
    for first in range(0, len(playing), _ENDED_AT_ONCE):
        await asyncio.gather(*(end(*one) for one in playing[first : first + _ENDED_AT_ONCE]))


async def _end_game(arena: Arena, tournament_id: str, key: tuple[str, int], game_id: str) -> None:
    try:
        await expire(arena, game_id)
        await settle(arena, game_id)
        is_gone = await result_of(arena, game_id) is None
    except NotFound:
        is_gone = True
    if is_gone:  # its player was deleted
        await storage.enter(arena, tournament_id, {key: storage.GONE})


async def sheet_of(arena: Arena, tournament: Tournament, player: Player) -> list[Entry | None]:
    entries = await storage.entries_of(arena, tournament, player.ids)
    return sheet(entries, player.ids, tournament.deals)


async def _unfinished(arena: Arena, own: list[Entry | None]) -> str | None:
    """An entry says "playing" for a moment after its game has ended, so the game is asked."""
    for entry in own:
        if entry and entry.status == "playing":
            game = await arena.games.find(entry.game)
            if game and not game.over and arena.clock.now() < game.record.deadline_ms:
                return entry.game
    return None


def _require_open(arena: Arena, tournament: Tournament) -> None:
    if tournament.is_over or (tournament.ends_ms and arena.clock.now() >= tournament.ends_ms):
        raise Conflict(OVER())
    if tournament.phase == "waiting":
        raise Conflict(NOT_BEGUN())
    if tournament.format == "live":
        raise Conflict(NO_GAME())


async def _deal_next(arena: Arena, tournament: Tournament, player: Player, deal: int) -> str:
    number, contest = await deal_number(arena, tournament, deal), contest_id(tournament.id, deal)
    secret = secret_of_deal(tournament, deal)
    await keep_secret(arena, number, tournament.variant, secret)
    _require_open(arena, tournament)  # drawing can take seconds
    record = GameRecord(
        id=tournament.game_id(player.id, deal),
        player=player.id,
        variant=tournament.variant,
        cells=tournament.cells,
        terms=Terms(contests={"tournament": contest}, help="forbidden"),
        origin="duel" if tournament.against else "race",
        deal=number,
        secret=secret,
        started_ms=arena.clock.now(),
        deadline_ms=secret.until_ms,
    )
    try:
        await create_game(arena, record, ranked=True, as_attempt=True)
    except AlreadyAttempted:  # they have had a copy of these cards, so it cannot score
        await create_game(arena, record, ranked=False)
    entry = Entry(game=record.id, started_ms=record.started_ms)
    await storage.enter(arena, tournament.id, {(player.id, deal): entry})
    latest = (await storage.get_tournament(arena, tournament.id)).tournament
    if latest.is_over or not latest.entrant(player.ids):  # too late to be ended with the others
        await end_games(arena, latest, player.ids)
    return record.id
