"""What waits for a ruling: held results, and reported results and players."""

import asyncio
from collections import Counter
from collections.abc import Awaitable
from typing import NamedTuple

import structlog

from freecell_protocol.errors import Forbidden
from freecell_protocol.fair_play import Report, ReportPlayer
from freecell_protocol.puzzles import RushInfo
from freecell_server.access.viewing import view_of
from freecell_server.arena import Arena
from freecell_server.fair_play import storage
from freecell_server.fair_play.storage import Kind
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.puzzles.attempts import rush_id
from freecell_server.puzzles.records import Rush
from freecell_server.puzzles.rushes import find_rush
from freecell_server.results.settlement import result_of
from freecell_words import Phrase

log = structlog.get_logger()

_OWN_GAME = Phrase("report.own_game", "This is your own game")
_NOT_OVER = Phrase("report.not_over", "A game can be reported once it is over")
_ONESELF = Phrase("report.oneself", "You cannot report yourself")


class Case(NamedTuple):
    player: Player
    #: None if the case is about the player, or about a rush.
    result: Result | None
    #: How many gave each reason.
    reports: Counter[str]
    rush: Rush | None = None

    @property
    def subject(self) -> tuple[Kind, str]:
        if self.rush:
            return "results", rush_id(self.player.id, self.rush)
        return ("results", self.result.record.id) if self.result else ("players", self.player.id)

    @property
    def is_held(self) -> bool:
        result = self.result or self.rush
        return result is not None and result.standing.state == "held"


async def queue_if_held(arena: Arena, result: Result) -> None:
    if result.standing.state == "held":
        await _queue_held(arena, result.record.id, result.finished_ms)


async def queue_rush_if_held(arena: Arena, player: Player, rush: RushInfo) -> None:
    if rush.standing == "held":
        await _queue_held(arena, rush.rush, arena.clock.now())


async def _queue_held(arena: Arena, game_id: str, finished_ms: int) -> None:
    is_new = await storage.enqueue(arena.store, "results", game_id, finished_ms)
    if is_new and not await storage.listed_moderators(arena.store):
        command = f"freecell admin clear {game_id}{arena.settings.store_option}"
        log.warning("win_held", advice=f"There is no moderator. To let it count, run: {command}")


async def report_game(arena: Arena, reporter: Player, report: Report) -> None:
    game = await arena.games.get(report.game)
    await view_of(arena, reporter, game)
    if game.record.player in reporter.ids:
        raise Forbidden(_OWN_GAME())
    if not game.over:
        raise Forbidden(_NOT_OVER())
    await storage.add_own_report(arena.store, game.record.player, report.game)
    await _add_report(arena, "results", report.game, reporter.id, report.reason)


async def report_player(arena: Arena, reporter: Player, report: ReportPlayer) -> None:
    player = await arena.players.require(report.player)
    if player.id == reporter.id:
        raise Forbidden(_ONESELF())
    await _add_report(arena, "players", player.id, reporter.id, report.reason)


async def result_case(arena: Arena, game_id: str) -> Case | None:
    if found := await find_rush(arena, game_id):
        return Case(found[0], None, Counter(), found[1])
    result = await result_of(arena, game_id)
    return Case(result.player, result, await _reasons(arena, game_id)) if result else None


async def player_case(arena: Arena, player_id: str) -> Case | None:
    player = await arena.players.get(player_id)
    return Case(player, None, await _reasons(arena, player.id)) if player else None


async def open_cases(
    arena: Arena, kind: Kind, limit: int, offset: int = 0
) -> tuple[list[Case], int]:
    """The newest cases of a kind, and how many there are in all."""
    read = result_case if kind == "results" else player_case
    subjects = await storage.queued(arena.store, kind, limit, offset)
    found = await asyncio.gather(*(read(arena, subject) for subject in subjects))
    cases = []
    for subject, case in zip(subjects, found, strict=True):
        if case and case.subject == (kind, subject) and (case.is_held or case.reports):
            cases.append(case)
        else:  # its game or its reports have expired
            await storage.dequeue(arena.store, kind, subject)
    return cases, await storage.queue_length(arena.store, kind)


async def carry_reports(arena: Arena, guest: Player, account: Player) -> None:
    """Signing in does not shake off a report."""
    is_waiting = await storage.is_queued(arena.store, "players", guest.id)
    for reporter_id, reason in (await storage.reports_of(arena.store, guest.id)).items():
        await storage.add_report(arena.store, account.id, reporter_id, reason)
    for subject, reason in (await storage.own_reports(arena.store, guest.id)).items():
        await storage.add_own_report(arena.store, account.id, subject, reason)
    if is_waiting:
        await storage.enqueue(arena.store, "players", account.id, arena.clock.now())


async def erase(arena: Arena, player: Player) -> None:
    await storage.dequeue(arena.store, "players", player.id)
    await storage.remove_reports(arena.store, player.id)
    await storage.remove_own_reports(arena.store, player.id)
    await storage.unlist_moderator(arena.store, player.id)
    if await arena.players.get(player.id):  # merged, so the games and their cases live on
        return
    for owner_id in player.ids:
        async for game_ids in arena.archive.pages(owner_id):
            await storage.dequeue(arena.store, "results", *game_ids)
            await storage.remove_reports(arena.store, *game_ids)


async def _add_report(
    arena: Arena, kind: Kind, subject: str, reporter_id: str, reason: str
) -> None:
    """A second report by the same player does not reopen a case that has been ruled on."""
    is_new = not await storage.has_reported(arena.store, subject, reporter_id)
    writes: list[Awaitable[object]] = [
        storage.add_report(arena.store, subject, reporter_id, reason),
        storage.add_own_report(arena.store, reporter_id, subject, reason),
    ]
    if is_new:
        writes.append(storage.enqueue(arena.store, kind, subject, arena.clock.now()))
    await asyncio.gather(*writes)


async def _reasons(arena: Arena, subject: str) -> Counter[str]:
    return Counter((await storage.reports_of(arena.store, subject)).values())
