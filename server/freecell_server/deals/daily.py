"""Drawing each day's deal: the same for all, whichever process draws first."""

from datetime import date
from functools import partial

from freecell_engine import VARIANTS, deal
from freecell_server.access.secret_deals import keep_secret, open_secret, secret_of_number
from freecell_server.arena import Arena
from freecell_server.deals.drawing import draw_deal
from freecell_server.games.record import GameRecord, Secret
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys import shared as keys
from freecell_solver.rating import grade
from freecell_words import Phrase

NOT_BEGUN = Phrase("day.not_begun", "That day has not begun")

#: For how many days, today included, a player's attempt at a daily is remembered.
RECORDED_DAYS = 4
#: From Monday to Sunday.
_WEEKDAY_GRADES = (1, 2, 2, 3, 3, 4, 5)


def weekday_grade(day: str) -> int:
    return _WEEKDAY_GRADES[date.fromisoformat(day).weekday()]


def daily_contest(variant: str, day: str) -> dict[str, str]:
    """The `contests` in the terms of a ranked attempt."""
    return {"daily": f"{variant}:{day}"}


def daily_secret(arena: Arena, variant: str, day: str) -> Secret:
    return Secret(id=f"daily:{variant}:{day}", until_ms=arena.calendar.closes_ms(day))


def is_late(arena: Arena, record: GameRecord) -> bool:
    """Whether a game is practice on the deal of a day that had ended when it began."""
    if record.day is None or not record.terms.practice:
        return False
    return record.started_ms >= arena.calendar.ends_ms(record.day)


def recent_dailies(arena: Arena) -> list[Secret]:
    """The dailies whose attempts are still remembered."""
    days = [add_days(arena.today(), -back) for back in range(RECORDED_DAYS)]
    return [daily_secret(arena, variant, day) for variant in VARIANTS for day in days]


async def daily_deal(arena: Arena, variant: str, day: str) -> int:
    """The day's number, drawn now if nobody has yet."""
    if number := await drawn_deal(arena, variant, day):
        await _keep_while_open(arena, number, variant, day)
        return number
    return await arena.once.run(("daily", variant, day), lambda: _draw(arena, variant, day))


async def drawn_deal(arena: Arena, variant: str, day: str) -> int | None:
    number = await arena.store.call("HGET", keys.dailies(variant), day)
    return int(number) if number else None


async def daily_grade(arena: Arena, variant: str, day: str) -> int | None:
    """A drawn deal is graded itself, since releases before 1.2 did not go by the weekday."""
    if known := await arena.store.call("HGET", keys.daily_grades(variant), day):
        return int(known)
    number = await drawn_deal(arena, variant, day)
    if number is None:
        return weekday_grade(day) if day >= arena.today() else None
    grading = partial(arena.solver.dealing.run, partial(grade, deal(number, variant)))
    found = await arena.once.run(("grade", variant, number), grading)
    await arena.store.call("HSET", keys.daily_grades(variant), day, found)
    return found


async def drawn_days(arena: Arena, variant: str, days: list[str]) -> list[bool]:
    return list(map(bool, await arena.store.call("HMGET", keys.dailies(variant), *days)))


async def guard_open_dailies(arena: Arena) -> None:
    for day in (add_days(arena.today(), days) for days in (-1, 0, 1)):
        for variant in VARIANTS:
            if number := await drawn_deal(arena, variant, day):
                await _keep_while_open(arena, number, variant, day)


async def _keep_while_open(arena: Arena, number: int, variant: str, day: str) -> None:
    """Make an open daily secret again: a clock that ran ahead may have ended that early."""
    secret = daily_secret(arena, variant, day)
    if open_secret(arena, secret) and not await secret_of_number(arena, number):
        await keep_secret(arena, number, variant, secret)


async def _draw(arena: Arena, variant: str, day: str) -> int:
    number = await draw_deal(arena, variant, grade=weekday_grade(day), secret=True)
    # Made secret first. If another process's draw becomes the daily, this one stays secret, unused.
    await keep_secret(arena, number, variant, daily_secret(arena, variant, day))
    if await arena.store.call("HSETNX", keys.dailies(variant), day, number):
        await arena.store.call("HSET", keys.daily_grades(variant), day, weekday_grade(day))
    return int(await arena.store.call("HGET", keys.dailies(variant), day))
