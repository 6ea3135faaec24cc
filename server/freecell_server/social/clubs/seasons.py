"""Reading a club's seasons: the scores stored for closed weeks, and the open week's so far."""

import asyncio
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from cachetools import TTLCache

from freecell_protocol import seasons as protocol
from freecell_protocol.clubs import ClubPlayer, SeasonEntry, TableKind
from freecell_protocol.errors import NotFound
from freecell_protocol.seasons import ClubSeason
from freecell_server.access.clubs import Club, get_club, readable_club
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.social.clubs import scoring, season_rules, season_storage, wording
from freecell_server.social.clubs.closing import close_weeks, latest_closed_week
from freecell_server.social.clubs.describing import first_week, seasons_of
from freecell_server.social.clubs.scoring import Score
from freecell_server.social.clubs.season_rules import Honours, Summary, season_of, weeks_of
from freecell_server.social.clubs.standings import KEPT_SECONDS, revision_of, week_of
from freecell_words import Phrase

FUTURE_SEASON = Phrase("club.future_season", "That season has not begun")

_PLOTTED = 5
_MOST_KEPT_ROWS = 10_000


async def season_for(
    arena: Arena, viewer: Player | None, request: protocol.GetClubSeason
) -> ClubSeason:
    kind: TableKind = "handicap" if request.handicap else "time"
    club, season = await read_season(arena, request.club, request.day or arena.today(), kind)
    club.require_reader(viewer)
    return season


async def read_season(
    arena: Arena, club_id: str, day: str, kind: TableKind
) -> tuple[Club, ClubSeason]:
    season, today = season_of(day), arena.today()
    if season > today:
        raise NotFound(FUTURE_SEASON())
    key = (await revision_of(arena, club_id), today, latest_closed_week(arena), season, kind)
    kept = arena.part(_kept_seasons)
    if (reading := kept.get(key)) is None:
        reading = kept[key] = await arena.once.run(
            key, partial(_read, arena, club_id, season, kind)
        )
    return reading


async def past_seasons(arena: Arena, viewer: Player | None, club_id: str) -> protocol.ClubSeasons:
    club = await readable_club(arena, club_id, viewer)
    await close_weeks(arena, club)
    *ended, _ = seasons_of(arena, club)
    summaries = await season_storage.summaries_of(arena, club.id, ended[::-1])
    seasons = await asyncio.gather(*(_past_season(arena, *pair) for pair in summaries.items()))
    return protocol.ClubSeasons(club=club.id, seasons=seasons)


async def _past_season(arena: Arena, season: str, summary: Summary) -> protocol.PastSeason:
    champions = summary.champions or {}
    return protocol.PastSeason(
        day=season,
        closed=summary.champions is not None,
        champions=await _named(arena, champions.get("time", ())),
        handicap_champions=await _named(arena, champions.get("handicap", ())),
        held=bool(summary.held),
    )


async def _read(
    arena: Arena, club_id: str, season: str, kind: TableKind
) -> tuple[Club, ClubSeason]:
    latest, all_weeks = latest_closed_week(arena), weeks_of(season)
    open_weeks = [
        await week_of(arena, club_id, one) for one in all_weeks if latest < one <= arena.today()
    ]
    club = open_weeks[-1].club if open_weeks else await get_club(arena, club_id)
    await close_weeks(arena, club)
    mondays = [one for one in all_weeks if first_week(arena, club) <= one <= arena.today()]
    closed_weeks = [one for one in mondays if one <= latest]
    stored = await season_storage.scores_of(arena, club.id, kind, closed_weeks)
    stored += [week.scores(kind) for week in open_weeks if week.monday in mondays]
    summary = await season_storage.summary_of(arena, club.id, season)

    players = {id_: one for week in open_weeks for id_, one in week.players.items()}
    players |= await arena.players.get_many({*summary.merged.values()}.union(*stored) - {*players})
    closed = all_weeks[-1] <= latest
    # A merge adds two players' weeks together only while the season is open.
    merged = summary.merged if closed else {a: b.id for a, b in players.items() if a != b.id}
    weeks = [season_rules.combined(week, merged) for week in stored]
    players |= {one.id: one for one in players.values()}
    places = scoring.ranked_players(season_rules.season_scores(weeks), players)
    entries = [_entry(rank, score, players[row]) for rank, score, row in places]
    held = bool(summary.held)
    lines = wording.season_lines(club.details, season, kind, entries, closed=closed, held=held)
    return club, ClubSeason(
        club=club.id,
        day=season,
        last_day=season_rules.last_day_of(season),
        handicap=kind == "handicap",
        closed=closed,
        held=held,
        entries=entries,
        weeks=mondays,
        lead=[_course(players[row], row, weeks) for _, score, row in places[:_PLOTTED] if score],
        honours=_honours(summary.honours, players) if summary.honours else None,
        share=wording.in_english(lines),
        share_text=lines,
    )


def _entry(rank: int, score: int, player: Player) -> SeasonEntry:
    points, elapsed_ms = Score.unpack(score)
    return SeasonEntry(
        player=player.id,
        name=player.name,
        bot=player.bot,
        rank=rank,
        points=points,
        elapsed_ms=elapsed_ms,
    )


def _course(player: Player, row: str, weeks: list[Mapping[str, int]]) -> protocol.SeasonCourse:
    scores = [week.get(row, 0) for week in weeks]
    sums = (season_rules.sum_of_best(scores[: count + 1]) for count in range(len(scores)))
    return protocol.SeasonCourse(**_who(player), points=[Score.unpack(one).points for one in sums])


def _honours(stored: Honours, players: Mapping[str, Player]) -> protocol.Honours:
    fastest = streak = improved = None
    if (win := stored.fastest) and win.player in players:
        figures = win.model_dump(include={"elapsed_ms", "day", "game"})
        fastest = protocol.FastestDaily(**_who(players[win.player]), **figures)
    if stored.streak and stored.streak[0] in players:
        streak = protocol.LongestStreak(**_who(players[stored.streak[0]]), days=stored.streak[1])
    if stored.improved and stored.improved[0] in players:
        id_, before, after = stored.improved
        improved = protocol.MostImproved(**_who(players[id_]), before=before, after=after)
    return protocol.Honours(fastest=fastest, streak=streak, improved=improved)


def _who(player: Player) -> dict[str, Any]:
    return {"player": player.id, "name": player.name, "bot": player.bot}


async def _named(arena: Arena, ids: Iterable[str]) -> list[ClubPlayer]:
    players = dict.fromkeys((await arena.players.get_many(ids)).values())
    return [ClubPlayer(**_who(player)) for player in players]


def _kept_seasons(arena: Arena) -> TTLCache[tuple[str, ...], tuple[Club, ClubSeason]]:
    return TTLCache(_MOST_KEPT_ROWS, KEPT_SECONDS, getsizeof=lambda one: len(one[1].entries) + 5)
