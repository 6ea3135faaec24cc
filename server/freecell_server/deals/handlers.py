"""The `daily` request and route, and preparing tomorrow's deals."""

from functools import partial

from freecell_engine import VARIANTS, deal
from freecell_protocol.daily import Daily, GetDaily
from freecell_protocol.errors import NotFound
from freecell_server.access.attempts import Attempt, attempt_of
from freecell_server.access.contests import ContestKind, contest_kinds
from freecell_server.arena import Arena
from freecell_server.deals.daily import NOT_BEGUN, daily_deal, daily_grade, daily_secret, drawn_deal
from freecell_server.deals.par import par_of
from freecell_server.deals.spoiler_lock import daily_visibility
from freecell_server.deals.stock import Stock
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys.tags import DAY_MS, MINUTE_MS
from freecell_server.transport.http import HttpRequest, reads
from freecell_server.transport.session import Session

REMEMBERED_MS = 31 * DAY_MS
PREPARE_JOB = "prepare-daily"
PREPARE_AHEAD_MS = 30 * MINUTE_MS


def install(arena: Arena) -> None:
    contest_kinds(arena)["daily"] = ContestKind(
        partial(daily_visibility, arena), helps_copies=True, remembered_ms=REMEMBERED_MS
    )
    arena.requests.on(GetDaily, partial(get_daily, arena))
    arena.routes.api["/api/daily"] = partial(daily_route, arena)
    arena.jobs.on(PREPARE_JOB, partial(prepare, arena))
    arena.hooks.starting.append(partial(_schedule_next, arena))
    arena.hooks.starting.append(arena.part(Stock).seed)


async def get_daily(arena: Arena, session: Session, request: GetDaily) -> Daily:
    return await _describe(arena, session.player, request)


@reads(GetDaily)
async def daily_route(arena: Arena, request: HttpRequest) -> Daily:
    """A daily's times, and its number once it has closed. Takes `variant` and `day`."""
    return await _describe(arena, None, request.read(GetDaily))


async def prepare(arena: Arena, day: str) -> None:
    """Draw a day's deals and work out their par, so that midnight finds them ready."""
    if day >= arena.today():
        for variant in VARIANTS:
            await par_of(arena, deal(await daily_deal(arena, variant, day), variant))
    await _schedule_next(arena, after=max(day, arena.today()))


async def _schedule_next(arena: Arena, after: str | None = None) -> None:
    day = add_days(after or arena.today(), 1)
    await arena.jobs.schedule(PREPARE_JOB, day, arena.calendar.begins_ms(day) - PREPARE_AHEAD_MS)


async def _describe(arena: Arena, player: Player | None, request: GetDaily) -> Daily:
    variant, day = request.variant, request.day or arena.today()
    if day > arena.today():
        raise NotFound(NOT_BEGUN())
    secret = daily_secret(arena, variant, day)
    closed = arena.clock.now() >= secret.until_ms
    attempt = await attempt_of(arena, player, secret.id) if player else Attempt("open")
    return Daily(
        variant=variant,
        day=day,
        ends_ms=arena.calendar.ends_ms(day),
        closes_ms=secret.until_ms,
        deal=await drawn_deal(arena, variant, day) if closed else None,
        grade=await daily_grade(arena, variant, day),
        attempt="over" if closed else attempt.state,
        game=attempt.game,
    )
