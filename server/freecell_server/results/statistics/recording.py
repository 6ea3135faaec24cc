"""The projection that keeps scorecards in line with results."""

from freecell_server.arena import Arena
from freecell_server.deals.daily import is_late
from freecell_server.deals.par import known_par
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.results.statistics.journey import JourneyLines, erase_journeys
from freecell_server.results.statistics.runs import Runs, erase_runs
from freecell_server.results.statistics.scorecard import Scorecard, erase_scorecards
from freecell_server.results.statistics.trends import TrendLines, erase_trends


async def project(arena: Arena, result: Result) -> None:
    record, player = result.record, result.player
    if not result.played:
        return
    scorecard = Scorecard(arena.store, player.id, record.rules)
    if second_attempt := await scorecard.record(result, late=is_late(arena, record)):
        await arena.archive.unrank(second_attempt)
    if "gauntlet" in record.terms.contests:
        await Runs(arena.store, player.id, record.variant).record(result)
    if record.terms.counted:
        month = arena.calendar.day_at(result.finished_ms)[: len("YYYY-MM")]
        par = await known_par(arena, record.start())
        rated = await TrendLines(arena.store, player.id, record.rules).record(result, month, par)
        await JourneyLines(arena.store, player.id, record.variant).record(result)
        if result.won:
            for graded in arena.hooks.win_recorded:
                await graded(result, *rated)
    for recorded in arena.hooks.scorecard_changed:
        await recorded(result)
    if not await arena.players.is_present(player.id):  # erased while this ran
        await erase(arena, player)


async def erase(arena: Arena, player: Player) -> None:
    await erase_scorecards(arena.store, player.id)
    await erase_runs(arena.store, player.id)
    await erase_trends(arena.store, player.id)
    await erase_journeys(arena.store, player.id)
