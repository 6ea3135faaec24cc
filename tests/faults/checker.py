"""Compares what clients were told with what is stored."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from freecell_server.games.stored import ArchivedGame
from freecell_server.results.ratings.ledger import rating_history
from freecell_server.store.keys import games as keys
from freecell_server.store.keys.shared import bulk_jobs, jobs
from freecell_server.store.keys.tags import TAGS
from tests.faults.crowd import DEALS
from tests.faults.pastimes import check_duels, check_open_season, check_puzzles
from tests.faults.seasons import check_league
from tests.support.waiting import eventually
from tests.support.wire import Wire


@dataclass
class Findings:
    #: Acknowledged actions that the store does not have.
    lost: list = field(default_factory=list)
    #: Whatever else is wrong.
    faults: list = field(default_factory=list)
    checked: Counter = field(default_factory=Counter)

    def expect(self, kind, subject, found, expected):
        self.checked[kind] += 1
        if found != expected:
            self.faults.append(f"{kind} {subject}: found {found}, expected {expected}")


async def check(server, told):
    """`server` is one more, in this process, on the store that was under test."""
    arena, findings = server.arena, Findings()
    await eventually(lambda: _is_at_rest(arena), "all results are settled", 60)
    games = await _stored_games(arena, told)
    _check_actions(findings, told, games)
    _check_watchers(findings, told, games)
    reader = await Wire.open(server.url)
    await reader.hello()
    await _check_boards(findings, reader, games)
    await _check_statistics(findings, reader, told, games)
    await _check_races(findings, arena, reader, told, games)
    await _check_tournaments(findings, reader, told, games)
    await check_puzzles(findings, reader, told)
    await reader.close()
    async with AsyncExitStack() as stack:

        async def join(token):
            wire = await Wire.open(server.url)
            stack.push_async_callback(wire.close)
            await wire.hello(token=token)
            return wire

        await check_duels(findings, join, told)
        await check_open_season(findings, join, told, games)
        for league in told.leagues:
            await check_league(findings, arena, join, league)
    return findings


async def _is_at_rest(arena):
    soon = arena.clock.now() + 5000
    names = [queue(tag) for queue in (jobs, bulk_jobs) for tag in TAGS]
    queues = (arena.store.call("ZRANGE", name, "-inf", soon, "BYSCORE") for name in names)
    return not any(await asyncio.gather(*queues))


async def _stored_games(arena, told):
    ids = set(told.games)
    for player in told.players:
        ids |= {*await arena.store.call("ZRANGE", keys.history(player), 0, -1)}
        ids |= {record.id for record in await arena.games.open_games(player)}
    return {
        game.record.id: game for game in await asyncio.gather(*map(arena.games.find, ids)) if game
    }


def _check_actions(findings, told, games):
    for game_id, seq, action in sorted(told.actions):
        findings.checked["action"] += 1
        # Reading the entries replays the whole log through the engine.
        entries = games[game_id].timeline.entries if game_id in games else []
        stored = entries[seq] if seq < len(entries) else None
        times = told.times.get((game_id, seq), set())
        if not stored or stored.action != action or times - {stored.elapsed_ms}:
            findings.lost.append((game_id, seq, action))
    for game_id, game in games.items():
        stored = enumerate((entry.action for entry in game.timeline.entries[1:]), start=1)
        unsent = [seq for seq, action in stored if (game_id, seq, action) not in told.actions]
        if game.record.race and game_id not in told.games and game.last.action == "resign":
            unsent.remove(game.seq)  # a match made as its search was cancelled is left unseen
        findings.expect("game", f"{game_id}, actions never acknowledged", unsent, [])
        findings.expect("archive", game_id, isinstance(game, ArchivedGame), game.over)


def _check_watchers(findings, told, games):
    rewritten = {game_id for game_id, _, _ in findings.lost}
    for watched, began_at, seqs in told.watchers:
        game = games.get(watched.id)
        if game is None:
            findings.faults.append(f"watcher {watched.id}: the game is gone")
            continue
        seen = (watched.info.seq, watched.info.status, watched.board or game.last.board)
        findings.expect("watcher", watched.id, seen, (game.seq, game.last.status, game.last.board))
        if watched.board and not rewritten:
            first = min([began_at + 1, *seqs])
            findings.expect("events", watched.id, seqs, [*range(first, game.seq + 1)])


async def _check_boards(findings, reader, games):
    wins = [game for game in games.values() if game.last.status == "won" and game.ranked]
    boards = [
        ({"board": "deal", "deal": number}, [one for one in wins if one.record.deal == number])
        for number in DEALS
    ]
    boards += [
        ({"board": "daily", "day": day}, [one for one in wins if one.record.day == day])
        for day in {game.record.day for game in games.values()} - {None}
    ]
    for query, results in boards:
        for by, step in (("time", 1), ("moves", -1)):
            best = {}
            for game in results:
                score = (game.last.elapsed_ms, game.last.moves)[::step]
                best[game.record.player] = min(score, best.get(game.record.player, score))
            entries = await _whole_board(reader, by=by, **query)
            rows = [((one["elapsed_ms"], one["moves"])[::step], one["player"]) for one in entries]
            findings.expect(
                "board", (query, by), sorted(rows), sorted(zip(best.values(), best, strict=True))
            )
            findings.checked["board row"] += len(rows)


async def _whole_board(reader, **query):
    entries = []
    while page := (await reader.ok("leaderboard", offset=len(entries), **query))["entries"]:
        entries += page
    return entries


async def _check_statistics(findings, reader, told, games):
    for player, name in told.players.items():
        own = [game for game in games.values() if game.record.player == player]
        played = sum(game.last.moves > 0 or not game.record.terms.practice for game in own)
        won = sum(game.last.status == "won" for game in own)
        statistics = (await reader.ok("profile", name=name))["statistics"]
        shown = sum(one["played"] for one in statistics), sum(one["won"] for one in statistics)
        findings.expect("profile", name, shown, (played, won))


async def _check_races(findings, arena, reader, told, games):
    rated, histories = Counter(), {}
    for player in told.players:
        points = await rating_history(arena, player, "freecell", 0)
        histories[player] = sorted(point.race for point in points)
    # A rated race that both racers left before the start has no games.
    race_ids = {game.record.race for game in games.values()}.union(*histories.values())
    for race_id in race_ids - {None}:
        race = (await reader.ok("race.watch", race=race_id))["race"]
        await reader.ok("race.unwatch", race=race_id)
        for racer in race["racers"]:
            if game := games.get(racer["game"]):
                shown = racer["status"], racer["moves"]
                findings.expect("racer", race_id, shown, (game.last.status, game.last.moves))
            if racer["rating_change"] is not None:
                rated[racer["player"], race_id] += 1
        if (info := told.races.get(race_id)) and not findings.lost:
            places = [racer["place"] for racer in race["racers"]]
            findings.expect("race", race_id, places, [racer.place for racer in info.racers])
    for player, history in histories.items():
        findings.expect(
            "ratings", player, history, sorted(race for one, race in rated if one == player)
        )
        findings.checked["rated result"] += len(history)


async def _check_tournaments(findings, reader, told, games):
    """Each deal was dealt once, and its points are those that its stored games give."""
    for id_, seen in told.tournaments.items():
        shown = (await reader.ok("tournament.watch", tournament=id_))["tournament"]
        await reader.ok("tournament.unwatch", tournament=id_)
        if shown["format"] == "live":
            course = shown["state"], len(shown["rounds"])
            findings.expect("tournament", id_, course, ("finished", shown["deals"]))
            totals = [one["points"] for one in shown["standings"]]
            for info in [] if findings.lost else seen:
                findings.expect("podium", id_, totals, [one.points for one in info.standings])
        for at in range(shown["deals"]):
            contest = f"{id_}:{at + 1}"
            dealt = [
                x for x in games.values() if x.record.terms.contests.get("tournament") == contest
            ]
            findings.expect("deal", contest, len({game.record.deal for game in dealt}) <= 1, True)
            wins = {x.record.id: x.last.elapsed_ms for x in dealt if x.last.status == "won"}
            best = min(wins.values(), default=0)
            points = {game_id: 50 + 50 * best // max(ms, 1) for game_id, ms in wins.items()}
            for entrant in shown["standings"]:
                own = [x.record.id for x in dealt if x.record.player == entrant["player"]]
                result = entrant["results"][at]
                scored = [(result["game"], result["points"])] if result else []
                findings.expect("entrant", contest, scored, [(x, points.get(x, 0)) for x in own])
