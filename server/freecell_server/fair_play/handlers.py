"""The `report` requests, and the judge's place in settlement."""

from functools import partial

from pydantic import ValidationError

from freecell_protocol.errors import Forbidden
from freecell_protocol.fair_play import Report, ReportPlayer
from freecell_protocol.invalid import describe_invalid
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.fair_play import cases, download, judging, moderating, rulings, rushes
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.settings import StartupError
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY = Phrase("report.too_many", "That is a lot of reports. Try again later")
_BANNED = Phrase("report.banned", "A banned player cannot report anyone")

REPORTS = Allowance("reports", 20, HOUR_MS, _TOO_MANY())
#: Guests cost nothing to make, so one client could otherwise bury the queue.
REPORTS_BY_ADDRESS = Allowance("reports-by-address", 200, HOUR_MS, _TOO_MANY())


def install(arena: Arena) -> None:
    arena.requests.on(Report, partial(report, arena))
    arena.requests.on(ReportPlayer, partial(report_player, arena))
    moderating.install(arena)
    arena.hooks.projections.append(partial(cases.queue_if_held, arena))
    arena.hooks.projections.append(partial(rulings.hold_if_self_cleared, arena))
    arena.hooks.rush_settled.append(partial(cases.queue_rush_if_held, arena))
    arena.hooks.player_merged.append(partial(cases.carry_reports, arena))
    arena.hooks.player_erased.append(partial(cases.erase, arena))
    arena.hooks.exports["reports"] = partial(download.reports, arena)
    arena.hooks.exports["rulings"] = partial(download.rulings, arena)
    if arena.settings.fair_play:
        arena.features.add("fair_play")
        arena.hooks.judges.append(partial(judging.judge, arena, _read_thresholds()))
        arena.hooks.rush_judges.append(partial(rushes.judge, _read_thresholds()))
        arena.hooks.game_started.append(partial(judging.prepare, arena))


async def report(arena: Arena, session: Session, request: Report) -> Ok:
    await _allow_report(arena, session)
    await cases.report_game(arena, session.player, request)
    return Ok()


async def report_player(arena: Arena, session: Session, request: ReportPlayer) -> Ok:
    await _allow_report(arena, session)
    await cases.report_player(arena, session.player, request)
    return Ok()


async def _allow_report(arena: Arena, session: Session) -> None:
    if session.player.banned:
        raise Forbidden(_BANNED())
    await arena.allowances.spend(REPORTS, session.player.id)
    await arena.allowances.spend(REPORTS_BY_ADDRESS, session.address)


def _read_thresholds() -> Thresholds:
    try:
        return Thresholds()
    except ValidationError as error:
        raise StartupError(
            f"A FREECELL_HOLD_ setting is wrong: {describe_invalid(error)}"
        ) from None
