"""Closing a club's weeks, and correcting them afterwards.

A week is stored as it closes, with all that follows from it. So a season costs little to read,
and a merge, which moves games from one player to another, cannot change who won.
"""

import json
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TypeVar, get_args

from freecell_protocol.clubs import TableKind
from freecell_server.access.clubs import Club, find_club
from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.results.statistics.scorecard import HELD, dailies_of_many
from freecell_server.results.statistics.wins import Win
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.runtime.records import Write
from freecell_server.social.clubs import scoring, season_rules, season_storage, storage
from freecell_server.social.clubs.describing import first_week
from freecell_server.social.clubs.events import ClubEvents
from freecell_server.social.clubs.season_rules import (
    ClosedWeek,
    FastestWin,
    Summary,
    WeekForm,
    days_of,
    season_of,
    seasons_between,
    weeks_of,
)
from freecell_server.store.keys import clubs as keys

CLOSING_JOB = "club-closing"
#: Their subjects are `CLUB:SEASON`, and `CLUB:PLAYER,PLAYER`.
TITLES_JOB = "club-titles"
ERASING_JOB = "club-erasing"

_Value = TypeVar("_Value")


def closes_ms(arena: Arena, monday: str) -> int:
    return arena.calendar.closes_ms(add_days(monday, 6))


def latest_closed_week(arena: Arena) -> str:
    last_week = add_days(monday_of(arena.today()), -7)
    is_closed = arena.clock.now() >= closes_ms(arena, last_week)
    return last_week if is_closed else add_days(last_week, -7)


async def close_weeks(arena: Arena, club: Club) -> None:
    """Store every week that is due. Whoever needs one calls this, and does not wait for the job."""
    latest = latest_closed_week(arena)
    if latest >= first_week(arena, club) and not await season_storage.has_week(
        arena, club.id, latest
    ):
        await arena.once.run((CLOSING_JOB, club.id, latest), partial(_close, arena, club, latest))


async def member_ids(arena: Arena, club: Club, monday: str) -> list[str]:
    """Those who were members when the week ended, or who are now if it has not."""
    ends_ms = arena.calendar.ends_ms(add_days(monday, 6))
    former = await storage.stays_ended_since(arena, club.id, ends_ms)
    return [
        *(id_ for id_, one in club.members.items() if one.joined_ms < ends_ms),
        *(stay.player for stay in former if stay.joined_ms < ends_ms),
    ]


async def read_attempts(
    arena: Arena, players: Mapping[str, Player], variant: str, monday: str
) -> dict[str, list[str | None]]:
    """Each player's week, from their scorecard. Bots and banned players score nothing."""
    attempts = await dailies_of_many(arena.store, players, variant, days_of(monday))
    for id_, player in players.items():
        if player.banned or player.bot:
            attempts[id_] = [one and scoring.game_of(one) for one in attempts[id_]]
    return attempts


def handicaps_for(players: Mapping[str, Player], fixed: Mapping[str, int]) -> dict[str, int]:
    """Each player's handicap: their own, or else that of a guest who was merged into them."""
    own = {id_: fixed[id_] for id_ in players if id_ in fixed}
    brought = {
        id_: fixed[other]
        for id_, player in players.items()
        if player.merged
        for other in reversed(player.ids)
        if other in fixed
    }
    return own | brought


async def correct(arena: Arena, club: Club, result: Result, day: str) -> None:
    """Make a closed week agree with a daily's result as it stands."""
    record, monday = result.record, monday_of(day)
    place = days_of(monday).index(day)

    def corrected(week: ClosedWeek) -> ClosedWeek:
        row = week.merged.get(record.player, record.player)
        if row not in week.attempts:
            return week
        days = [*week.attempts[row]]
        days[place] = _attempt(result, days[place])
        return week.but(attempts=week.attempts | {row: days})

    await close_weeks(arena, club)
    await _change_week(arena, club, monday, corrected)


async def erase_rows(arena: Arena, subject: str, cursor: str | None) -> str | None:
    """Take a deleted player out of a club's closed weeks, a season at each step."""
    club_id, _, listed = subject.partition(":")
    club, ids = await find_club(arena, club_id), listed.split(",")
    if club is None:
        return None
    season, *later = seasons_between(cursor or first_week(arena, club), arena.today())

    def without_player(week: ClosedWeek) -> ClosedWeek:
        return week.but(
            attempts=_without(week.attempts, ids),
            handicaps=_without(week.handicaps, ids),
            merged=_without(week.merged, ids),
        )

    for monday in weeks_of(season):
        await _change_week(arena, club, monday, without_player, erased=ids)
    if later:
        return later[0]
    for erased in arena.part(ClubEvents).erased:
        await erased(club.id, ids)
    return None


def _without(rows: Mapping[str, _Value], ids: Collection[str]) -> dict[str, _Value]:
    return {id_: one for id_, one in rows.items() if id_ not in ids}


def _attempt(result: Result, stored: str | None) -> str | None:
    """What a closed week should hold for a result's day, in place of `stored`."""
    game, state = result.record.id, result.standing.state
    if stored and scoring.game_of(stored) != game:
        return stored
    if not result.won or result.player.banned or result.player.bot or state == "removed":
        return game
    if not result.game.ranked:  # if it counted when the week closed, a merge has unranked it since
        return stored if stored and state == "counted" and not scoring.is_held(stored) else game
    return game + HELD if state == "held" else f"{game} {Win.of(result).write('time')}"


async def _close(arena: Arena, club: Club, latest: str) -> None:
    due, first = [latest], first_week(arena, club)
    while (earlier := add_days(due[-1], -7)) >= first:
        if await season_storage.has_week(arena, club.id, earlier):
            break
        due.append(earlier)
    for monday in reversed(due):
        key = keys.season(club.id, season_of(monday))
        await arena.records.change(key, partial(_decide_closing, arena, club, monday))
    await _after_writing(arena, club)


async def _decide_closing(arena: Arena, club: Club, monday: str) -> tuple[Write | None, None]:
    version = await season_storage.version_of(arena, club.id, season_of(monday))
    if await season_storage.has_week(arena, club.id, monday):
        return None, None
    players = await arena.players.get_many(await member_ids(arena, club, monday))
    fixed = await season_storage.handicaps_after(arena, club.id, add_days(monday, -7))
    week = ClosedWeek(
        attempts=await read_attempts(arena, players, club.details.variant, monday),
        handicaps=handicaps_for(players, fixed),
        merged={
            guest: id_
            for id_, one in players.items()
            for guest in one.merged
            if guest not in players
        },
    )
    handicaps = await _next_handicaps(arena, club, monday, week)
    return await _week_write(arena, club, monday, version, week, handicaps), None


async def _change_week(
    arena: Arena,
    club: Club,
    monday: str,
    rule: Callable[[ClosedWeek], ClosedWeek],
    erased: Collection[str] = (),
) -> None:
    async def decide() -> tuple[Write | None, bool]:
        version = await season_storage.version_of(arena, club.id, season_of(monday))
        before = await season_storage.find_week(arena, club.id, monday)
        if before is None:
            return None, False
        fixed = await season_storage.handicaps_after(arena, club.id, monday)
        week, handicaps = rule(before), _without(fixed, erased)
        if (week, handicaps) == (before, fixed):
            return None, False
        return await _week_write(arena, club, monday, version, week, handicaps, erased), True

    if await arena.records.change(keys.season(club.id, season_of(monday)), decide):
        await _after_writing(arena, club)


async def _after_writing(arena: Arena, club: Club) -> None:
    if not await storage.revise_history(arena, club.id):  # it was closed meanwhile
        await arena.store.call("DEL", *storage.season_keys(arena, club))


async def _next_handicaps(
    arena: Arena, club: Club, monday: str, week: ClosedWeek
) -> dict[str, int]:
    if not club.details.has_handicaps(add_days(monday, 7)):
        return {}
    earlier = [add_days(monday, -7 * back) for back in range(scoring.HANDICAP_WEEKS - 1, 0, -1)]
    forms = [*await season_storage.forms_of(arena, club.id, earlier), _form(monday, week)]
    days = season_rules.days_by_player(forms, await _merged_in(arena, forms))
    return {id_: one for id_, own in days.items() if (one := scoring.handicap_of(own))}


async def _merged_in(arena: Arena, forms: list[WeekForm]) -> dict[str, str]:
    players = await arena.players.get_many(id_ for form in forms for id_ in form.ratios)
    return {id_: player.id for id_, player in players.items() if id_ != player.id}


def _form(monday: str, week: ClosedWeek) -> WeekForm:
    wins = (
        (attempt.partition(" ")[2], id_, place)
        for id_, own in week.attempts.items()
        for place, attempt in enumerate(own)
        if attempt and " " in attempt
    )
    fastest = None
    if first := min(wins, default=None):  # written wins sort by their time
        win, day = Win.read(first[0], "time"), add_days(monday, first[2])
        fastest = FastestWin(elapsed_ms=win.elapsed_ms, player=first[1], day=day, game=win.game)
    times = {id_: scoring.times_of(own) for id_, own in week.attempts.items()}
    return WeekForm(ratios=scoring.ratios_of(times), fastest=fastest)


def _scores(week: ClosedWeek, kind: TableKind) -> dict[str, int]:
    handicaps = week.handicaps if kind == "handicap" else {}
    times = {
        id_: scoring.with_handicap(scoring.times_of(own), handicaps.get(id_, scoring.SCRATCH))
        for id_, own in week.attempts.items()
    }
    return scoring.Totals(times).scores


async def _week_write(
    arena: Arena,
    club: Club,
    monday: str,
    version: str | None,
    week: ClosedWeek,
    handicaps: Mapping[str, int],
    erased: Collection[str] = (),
) -> Write:
    season, form = season_of(monday), _form(monday, week)
    scores = {kind: _scores(week, kind) for kind in get_args(TableKind)}
    summary = await season_storage.summary_of(arena, club.id, season)
    champions = {kind: scoring.leaders(scores[kind]) for kind in club.details.tables(monday)}
    is_held = any(scoring.is_held(one) for own in week.attempts.values() for one in own)
    summary = summary.but(
        weeks=summary.weeks | {monday: champions},
        held=tuple(sorted({*summary.held, monday} if is_held else {*summary.held} - {monday})),
        merged=_without(summary.merged, erased),
    )
    if weeks_of(season)[-1] in summary.weeks:
        summary = await _with_champions(arena, club, summary, monday, form, scores)
    fields = {
        f"week:{monday}": week.model_dump_json(),
        f"form:{monday}": form.model_dump_json(),
        f"next:{monday}": json.dumps(handicaps),
        **{f"{kind}:{monday}": json.dumps(scores[kind], separators=(",", ":")) for kind in scores},
        "summary": summary.model_dump_json(),
    }
    jobs = {job_name(TITLES_JOB, f"{club.id}:{season}"): 0}
    copy = keys.open_week(club.id, monday)
    return Write(keys.season(club.id, season), version, fields, delete=[copy], jobs=jobs)


async def _with_champions(
    arena: Arena,
    club: Club,
    summary: Summary,
    monday: str,
    form: WeekForm,
    scores: Mapping[TableKind, dict[str, int]],
) -> Summary:
    """Add the season's champions and honours, with `form` and `scores` for the unstored week."""
    mondays = weeks_of(season_of(monday))
    forms = await season_storage.forms_of(arena, club.id, mondays)
    forms[mondays.index(monday)] = form
    merged = await _merged_in(arena, forms) if summary.champions is None else summary.merged
    champions = {}
    for kind in club.details.tables(mondays[-1]):
        weeks = await season_storage.scores_of(arena, club.id, kind, mondays)
        weeks[mondays.index(monday)] = scores[kind]
        totals = season_rules.season_scores([season_rules.combined(one, merged) for one in weeks])
        champions[kind] = scoring.leaders(totals)
    honours = season_rules.honours_of(forms, merged)
    return summary.but(champions=champions, honours=honours, merged=merged)
