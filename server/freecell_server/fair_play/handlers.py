"""The `report` request, and the judge's place in settlement."""

from functools import partial

from pydantic import ValidationError

from freecell_protocol.catalogue import describe_invalid
from freecell_protocol.errors import Forbidden
from freecell_protocol.fair_play import Report
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.fair_play import docket, judging
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.settings import StartupError
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session

REPORTS = Allowance("reports", 20, HOUR_MS, "That is a lot of reports. Try again later")


def install(arena: Arena) -> None:
    arena.features.add("reports")
    arena.requests.on(Report, partial(report, arena))
    arena.hooks.projections.append(partial(docket.note_if_held, arena))
    if arena.settings.fair_play:
        arena.features.add("fair_play")
        arena.hooks.judges.append(partial(judging.judge, arena, _read_thresholds()))
        arena.hooks.game_started.append(partial(judging.prepare, arena))


async def report(arena: Arena, session: Session, request: Report) -> Ok:
    if session.player.banned:
        raise Forbidden("A banned player cannot report games")
    await arena.allowances.spend(REPORTS, session.player.id)
    await docket.file_report(arena, session.player, request)
    return Ok()


def _read_thresholds() -> Thresholds:
    try:
        return Thresholds()
    except ValidationError as error:
        raise StartupError(
            f"A FREECELL_HOLD_ setting is wrong: {describe_invalid(error)}"
        ) from None
