"""What is posted to a club's chat, and when."""

import zlib
from collections.abc import Collection
from datetime import date, datetime, time
from typing import NamedTuple

from freecell_protocol.clubs import ClubTable, TableKind
from freecell_protocol.seasons import ClubSeason
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.access.clubs import Club, find_club
from freecell_server.arena import Arena
from freecell_server.contests.tournaments.listing import public_view
from freecell_server.deals.daily import daily_grade
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs import wording
from freecell_server.social.clubs.season_rules import last_day_of, season_of
from freecell_server.social.clubs.seasons import read_season
from freecell_server.social.clubs.standings import week_of
from freecell_server.social.webhooks import delivery, storage
from freecell_server.social.webhooks.delivery import ChatMessage
from freecell_server.social.webhooks.storage import Verdict, Webhook
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS
from freecell_words import Text

POST_JOB = "webhook"
#: Its subject is `CLUB:DAY`.
CORRECTION_JOB = "webhook-correction"
#: After an outage, the results of earlier days than these are no longer news.
MOST_LATE_DAYS = 7
#: A morning post that could not be sent within this is dropped.
_MORNING_MS = 4 * HOUR_MS
#: After a day closes, its last games get this long to be settled.
_SETTLING_MS = MINUTE_MS
#: Clubs post at different times within this, since Discord takes 50 requests a second of a server.
_SPREAD_MS = 9 * MINUTE_MS
#: So many of the latest posts of each kind are corrected, besides those in which a result waits.
_CORRECTED = {"day": 7, "week": 4, "season": 1}
_MOST_HELD = 50


class _Report(NamedTuple):
    lines: list[Text]
    verdict: Verdict
    was_played: bool
    #: The table that it shows.
    table: TableKind = "time"


async def post_results(arena: Arena, club_id: str) -> int | None:
    """The job: post each day, week and season that has closed, and the morning's post."""
    webhook, club = await storage.find(arena, club_id), await find_club(arena, club_id)
    if webhook is None or club is None:
        await storage.delete(arena, club_id)
        return None
    first_open, wanted = open_day(arena, club_id), club.details.posts
    day = max(webhook.next_day, add_days(first_open, -MOST_LATE_DAYS))
    while day < first_open:
        for kind, first_day in _ending_on(day):
            if kind in wanted:
                await delivery.post(arena, club_id, kind, first_day)
        day = add_days(day, 1)
    await storage.change(arena, club_id, lambda one: one.but(next_day=day))
    due_ms = _due_ms(arena, club_id, day)
    return min(due_ms, await _post_morning(arena, club)) if "morning" in wanted else due_ms


async def reschedule(arena: Arena, club_id: str) -> None:
    if await storage.find(arena, club_id):
        await arena.jobs.schedule(POST_JOB, club_id)


async def post_podium(arena: Arena, tournament: TournamentInfo) -> None:
    """Any member can hold a tournament, but only an organiser a weekly one."""
    club = await find_club(arena, tournament.club) if tournament.club else None
    if club and "podium" in club.details.posts and wording.podium_lines(tournament):
        await delivery.post(arena, club.id, "podium", tournament.id, minor=not tournament.weekly)


async def reconsider(arena: Arena, club_id: str, day: str) -> None:
    if await storage.find(arena, club_id):
        await arena.jobs.schedule(CORRECTION_JOB, f"{club_id}:{day}")


async def forget_player(arena: Arena, club_id: str, ids: Collection[str]) -> None:
    """Check the posts again after a deletion, which can pass a title on or end a held win."""

    def without_player(webhook: Webhook) -> Webhook:
        told = {
            name: one.but(winners=tuple(id_ for id_ in one.winners if id_ not in ids))
            for name, one in webhook.told.items()
        }
        return webhook.but(told=told)

    if webhook := await storage.change(arena, club_id, without_player):
        for day in {name.partition(":")[2] for name in webhook.told}:
            await reconsider(arena, club_id, day)


async def post_corrections(arena: Arena, subject: str) -> None:
    """The job: correct each post about a day whose winner has changed, or that no longer waits."""
    club_id, day = subject.split(":")
    webhook, club = await storage.find(arena, club_id), await find_club(arena, club_id)
    if webhook is None or club is None:
        return
    for kind, first_day in (("day", day), ("week", monday_of(day)), ("season", season_of(day))):
        told = webhook.told.get(f"{kind}:{first_day}")
        if told and await _is_outdated(arena, club, kind, first_day, told):
            await delivery.post(arena, club_id, kind, f"{first_day}#{told.corrections + 1}")


def open_day(arena: Arena, club_id: str) -> str:
    """The first day whose result is not yet due."""
    yesterday = add_days(arena.today(), -1)
    return yesterday if arena.clock.now() < _due_ms(arena, club_id, yesterday) else arena.today()


async def write(arena: Arena, club: Club, kind: str, subject: str) -> ChatMessage | None:
    """Called as a post is sent, so it tells how things stand then."""
    details = club.details
    match kind:
        case "day" | "week" | "season":
            lines, path = await _write_results(arena, club, kind, subject)
        case "morning":
            table = (await week_of(arena, club.id, subject)).table(details.leading)
            grade = await daily_grade(arena, details.variant, subject)
            lines = wording.morning_lines(details, grade, table.entries)
            path = (
                "/daily" if details.variant == "freecell" else f"/daily?variant={details.variant}"
            )
        case "podium":
            lines = wording.podium_lines(await public_view(arena, subject))
            path = f"/tournament/{subject}"
        case _:
            lines, path = wording.trial_lines(details), f"/club/{club.id}"
    return ChatMessage([line.render(details.language) for line in lines], path) if lines else None


async def _write_results(
    arena: Arena, club: Club, kind: str, subject: str
) -> tuple[list[Text], str]:
    """A correction's subject is the day, `#`, and its number."""
    day, _, correction = subject.partition("#")
    (title, *rows), verdict, was_played, table = await _report(arena, club, kind, day)
    if not was_played and not correction:
        return [], ""
    verdict = verdict.but(corrections=int(correction or 0))
    await storage.change(arena, club.id, lambda one: _with_verdict(one, kind, day, verdict))
    await reconsider(arena, club.id, day)  # a ruling may have come since the reading
    path = f"/club/{club.id}?{kind}={day}" + ("" if kind == "day" else f"&table={table}")
    return [wording.CORRECTION(title=title) if correction else title, *rows], path


async def _report(arena: Arena, club: Club, kind: str, day: str) -> _Report:
    if kind == "day":
        results = (await week_of(arena, club.id, day)).day(day)
        winners = tuple(one.player for one in results.entries if one.rank == 1)
        was_played = any(one.points is not None for one in results.entries)
        return _Report(results.share_text, Verdict(winners=winners, held=results.held), was_played)

    tables: dict[TableKind, ClubTable | ClubSeason] = {}
    for table in club.details.tables(day if kind == "week" else monday_of(last_day_of(day))):
        if kind == "week":
            tables[table] = (await week_of(arena, club.id, day)).table(table)
        else:
            tables[table] = (await read_season(arena, club.id, day, table))[1]
    first = {table: wording.first_places(one.entries) for table, one in tables.items()}
    ids = {table: tuple(one.player for one in places) for table, places in first.items()}
    leading = club.details.leading if club.details.leading in tables else "time"
    lines, held = [*tables[leading].share_text], tables[leading].held
    for table in tables:
        if ids[table] != ids[leading]:
            lines += wording.other_champions(table, first[table])
    winners = tuple(id_ for each in ids.values() for id_ in each)
    return _Report(lines, Verdict(winners=winners, held=held), bool(winners) or held, leading)


async def _is_outdated(arena: Arena, club: Club, kind: str, day: str, told: Verdict) -> bool:
    now = (await _report(arena, club, kind, day)).verdict
    if now.held != told.held:
        return True
    named, winners = await _winners(arena, told, now)
    if kind != "day" or told.corrections:
        return winners != named
    # A day's winner also changes when members come and go, which is no mistake of the post's.
    entries = (await week_of(arena, club.id, day)).day(day).entries
    return any(one.player in named and one.rank is None for one in entries)


async def _winners(arena: Arena, *verdicts: Verdict) -> list[list[str]]:
    """Each verdict's winners by their present ids, so that a merge calls for no correction."""
    players = await arena.players.get_many({id_ for one in verdicts for id_ in one.winners})
    return [[players[id_].id for id_ in one.winners if id_ in players] for one in verdicts]


def _with_verdict(webhook: Webhook, kind: str, day: str, verdict: Verdict) -> Webhook:
    told = webhook.told | {f"{kind}:{day}": verdict}
    alike = sorted(name for name in told if name.startswith(kind))
    older = alike[: -_CORRECTED[kind]]
    forgotten = {name for name in older if not told[name].held}.union(alike[:-_MOST_HELD])
    return webhook.but(told={name: one for name, one in told.items() if name not in forgotten})


def _ending_on(day: str) -> list[tuple[str, str]]:
    """The periods whose last day this is, each with its first."""
    monday, season = monday_of(day), season_of(day)
    periods = (
        ("day", day, day),
        ("week", monday, add_days(monday, 6)),
        ("season", season, last_day_of(season)),
    )
    return [(kind, first) for kind, first, last in periods if last == day]


async def _post_morning(arena: Arena, club: Club) -> int:
    """Returns when the next one is due."""

    def due_ms(day: str) -> int:
        hour = time(club.details.morning_hour)
        moment = datetime.combine(date.fromisoformat(day), hour, arena.calendar.zone)
        return int(moment.timestamp()) * 1000 + _spread_ms(club.id)

    today, now_ms = arena.today(), arena.clock.now()
    if now_ms < due_ms(today):
        return due_ms(today)
    until_ms = min(due_ms(today) + _MORNING_MS, arena.calendar.ends_ms(today))
    if now_ms < until_ms:
        await delivery.post(arena, club.id, "morning", today, until_ms=until_ms)
    return due_ms(add_days(today, 1))


def _due_ms(arena: Arena, club_id: str, day: str) -> int:
    return arena.calendar.closes_ms(day) + _SETTLING_MS + _spread_ms(club_id)


def _spread_ms(club_id: str) -> int:
    return zlib.crc32(club_id.encode()) % _SPREAD_MS
