"""The weeks and seasons that a player has won: telling them, and showing them on a profile."""

from typing import TypeAlias

from pydantic import TypeAdapter

from freecell_protocol.clubs import TableKind
from freecell_protocol.seasons import ClubTitles, SeasonTitle, Titles
from freecell_server.access.clubs import Club, find_club
from freecell_server.arena import Arena
from freecell_server.inbox import posting as inbox
from freecell_server.players.player import Player
from freecell_server.results.medals import awarding as medals
from freecell_server.runtime.calendar import add_days
from freecell_server.runtime.records import Write
from freecell_server.social.clubs import season_storage, storage
from freecell_server.social.clubs.closing import close_weeks, closes_ms, latest_closed_week
from freecell_server.social.clubs.describing import seasons_of
from freecell_server.social.clubs.season_rules import Summary, weeks_of
from freecell_server.store.keys import clubs as keys
from freecell_server.store.keys.tags import derived_id
from freecell_words import Phrase

_WON = {
    ("week", "time"): Phrase(
        "inbox.week_won", "You are champion of {club} for the week of {day:day}"
    ),
    ("week", "handicap"): Phrase(
        "inbox.week_won_on_handicap",
        "You are handicap champion of {club} for the week of {day:day}",
    ),
    ("season", "time"): Phrase(
        "inbox.season_won", "You are champion of {club} for the season from {day:day}"
    ),
    ("season", "handicap"): Phrase(
        "inbox.season_won_on_handicap",
        "You are handicap champion of {club} for the season from {day:day}",
    ),
}

#: The inbox tells of titles in so many of the latest closed weeks.
_NEWS_WEEKS = 4

#: The period (week or season), its first day, the table and the player's id.
_Title: TypeAlias = tuple[str, str, TableKind, str]
_TITLES = TypeAdapter(set[_Title])


async def announce(arena: Arena, subject: str) -> None:
    """The job: tell of each title of a season that has been won or lost since it last ran."""
    club_id, season = subject.split(":")
    key = keys.season(club_id, season)

    async def decide() -> tuple[Write | None, None]:
        version, summary, told = await arena.store.call(
            "HMGET", key, "version", "summary", "announced"
        )
        club = await find_club(arena, club_id)
        if club is None or summary is None:
            return None, None
        titles = _titles_in(season, Summary.model_validate_json(summary))
        changed = titles ^ _TITLES.validate_json(told or "[]")
        for period, day, _, player_id in sorted(changed):
            await _tell(arena, club, period, day, player_id, titles)
        fields = {"announced": _TITLES.dump_json(titles).decode()}
        return Write(key, version, fields) if changed else None, None

    await arena.records.change(key, decide)


async def titles_of(arena: Arena, viewer: Player | None, player_id: str) -> Titles:
    player, clubs = await arena.players.require(player_id), []
    for club_id in await storage.clubs_naming(arena, player.id):
        if club := await find_club(arena, club_id):
            await close_weeks(arena, club)
    for club, titles in await _won_by(arena, player):
        won = sorted({title[:3] for title in titles}, reverse=True)
        weeks = [kind for period, _, kind in won if period == "week"]
        is_member = club.role_of(viewer) is not None
        clubs.append(
            ClubTitles(
                club=club.id if is_member else None,
                name=club.details.name if is_member or not club.details.members_only else None,
                variant=club.details.variant,
                seasons=[
                    SeasonTitle(day=day, handicap=kind == "handicap")
                    for period, day, kind in won
                    if period == "season"
                ],
                weeks=weeks.count("time"),
                handicap_weeks=weeks.count("handicap"),
            )
        )
    return Titles(clubs=sorted(clubs, key=lambda one: (-len(one.seasons), -one.weeks)))


async def export(arena: Arena, player: Player) -> list[dict[str, object]]:
    return [one.model_dump() for one in (await titles_of(arena, player, player.id)).clubs]


async def _won_by(arena: Arena, player: Player) -> list[tuple[Club, list[_Title]]]:
    found = []
    for club_id in sorted(await storage.clubs_naming(arena, player.id)):
        if club := await find_club(arena, club_id):
            summaries = await season_storage.summaries_of(arena, club.id, seasons_of(arena, club))
            everyones = (title for pair in summaries.items() for title in _titles_in(*pair))
            if titles := [title for title in everyones if title[3] in player.ids]:
                found.append((club, titles))
    return found


def _titles_in(season: str, summary: Summary) -> set[_Title]:
    """While a win is held, the titles of its week and its season wait for the ruling."""
    periods = [("week", day, one) for day, one in summary.weeks.items() if day not in summary.held]
    if summary.champions and not summary.held:
        periods.append(("season", season, summary.champions))
    return {
        (period, day, kind, id_)
        for period, day, champions in periods
        for kind, ids in champions.items()
        for id_ in ids
    }


async def _tell(
    arena: Arena, club: Club, period: str, day: str, player_id: str, titles: set[_Title]
) -> None:
    """A player who has won both of a period's tables gets one inbox item."""
    subject, last_week = f"{club.id}:{period}:{day}", day if period == "week" else weeks_of(day)[-1]
    won = [
        kind for kind in club.details.tables(last_week) if (period, day, kind, player_id) in titles
    ]
    if period == "week" and (player := await arena.players.get(player_id)):
        deed = derived_id(club.id, f"{day}:{player_id}")  # the club's own id is a secret
        await medals.note(arena, player.id, "club-week", deed, closes_ms(arena, day), bool(won))
    if not won:
        await inbox.withdraw(arena, player_id, "title", subject)
    elif _is_news(arena, club, last_week):
        text = _WON[period, won[0]](club=club.details.name, day=day)
        link = f"/club/{club.id}?{period}={day}&table={won[0]}"
        await inbox.post(arena, player_id, "title", subject, text, link)


def _is_news(arena: Arena, club: Club, monday: str) -> bool:
    """Old titles are given silently: an upgrade, a ban or a deletion can give years of them."""
    is_recent = monday > add_days(latest_closed_week(arena), -7 * _NEWS_WEEKS)
    return is_recent and club.details.has_handicaps(add_days(monday, 7))
