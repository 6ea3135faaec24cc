"""Clubs whose season closes under the faults: setting them up, and checking their titles."""

import random
from dataclasses import dataclass, field

from freecell_server.access.clubs import Club, Details, Membership
from freecell_server.runtime.calendar import Calendar, add_days
from freecell_server.social.clubs import storage
from freecell_server.social.clubs.closing import CLOSING_JOB
from freecell_server.store.keys import inbox as inbox_keys
from freecell_server.store.keys.shared import CLOCK
from freecell_server.store.keys.tags import HOUR_MS, new_id
from tests.support.clubs import score

SEASON, NEXT_SEASON = "2099-01-05", "2099-04-06"
#: The season's last two, which are all that the clubs have played.
WEEKS = (add_days(NEXT_SEASON, -14), add_days(NEXT_SEASON, -7))
_MEMBERS, _DAYS = 3, 3


@dataclass
class League:
    club: str
    #: Player id -> token.
    tokens: dict
    #: Monday -> player id -> their time on each day.
    times: dict
    #: The season's tables that clients were given while it closed.
    seen: list = field(default_factory=list)


async def begin_next_season(store):
    """Set the clock of every server that starts on this store to the morning after the season."""
    seconds, _ = await store.call("TIME")
    morning_ms = Calendar("UTC").begins_ms(NEXT_SEASON) + 9 * HOUR_MS
    await store.call("HSET", CLOCK, "correction_ms", morning_ms - 1000 * int(seconds))


async def unclosed_league(arena, seed):
    """A club as a long outage leaves it: with results, but with neither of its weeks closed."""
    chance, club_id, created_ms = random.Random(seed), new_id(), arena.calendar.begins_ms(WEEKS[0])
    players = [await arena.players.create_guest(None, bot=False) for _ in range(_MEMBERS)]
    details = Details(name="League", variant="freecell", code=new_id(), created_ms=created_ms)
    members = {one.id: Membership("organiser", created_ms) for one in players}
    await arena.records.save(storage.change(None, Club(club_id, details, members)))
    times = {monday: {} for monday in WEEKS}
    for player in players:
        await storage.list_club(arena, player, club_id)
        for monday in WEEKS:
            own = times[monday][player.id] = chance.sample(range(60_000, 400_000), _DAYS)
            for day, ms in enumerate(own):
                await score(arena, player.id, add_days(monday, day), ms)
    return League(club_id, {one.id: await arena.players.first_token(one) for one in players}, times)


async def close_by_job(arena, league, in_ms):
    await arena.jobs.schedule(CLOSING_JOB, league.club, arena.clock.now() + in_ms)


async def close_by_reading(league, client):
    season = await client.club_season(league.club, SEASON)
    league.seen.append({one.player: one.points for one in season.entries})


async def check_league(findings, arena, join, league):
    """Profiles and inboxes have the titles that the tables give, each given once."""
    wires = {player: await join(token) for player, token in league.tokens.items()}
    # Read first, since reading a table would close a season that its job had left open.
    items = {player: (await wire.ok("inbox"))["items"] for player, wire in wires.items()}
    champions = await _check_tables(findings, next(iter(wires.values())), league)
    for player, wire in wires.items():
        won = [title for title, ids in champions.items() if player in ids]
        weeks = [(day, handicap) for period, day, handicap in won if period == "week"]
        seasons = sorted(handicap for period, _, handicap in won if period == "season")
        shown = [
            (one["weeks"], one["handicap_weeks"], sorted(x["handicap"] for x in one["seasons"]))
            for one in (await wire.ok("titles", player=player))["clubs"]
        ]
        counts = [sum(handicap == kind for _, handicap in weeks) for kind in (False, True)]
        findings.expect("titles", player, shown, [(*counts, seasons)] if won else [])
        findings.checked["title"] += len(won)

        medals = [one["key"] for one in (await wire.ok("medals"))["medals"] if one["earned_ms"]]
        findings.expect("medals", player, medals, ["club-week"] if weeks else [])

        news = {f"title:{league.club}:{period}:{day}" for period, day, _ in won}
        if weeks and min(weeks)[0] == WEEKS[-1]:  # a medal of the week before is no news
            news.add("medal:club-week")
        findings.expect("news", player, sorted(one["id"] for one in items[player]), sorted(news))
        # An item that was taken back and posted again would be unread and pushed a second time.
        writes = await arena.store.call("HGET", inbox_keys.inbox(player), "version")
        findings.expect("inbox writes", player, int(writes or 0), len(news))


async def _check_tables(findings, reader, league):
    """Returns the champions' ids by period, first day, and whether with handicaps."""
    points = {("week", monday): _points(times) for monday, times in league.times.items()}
    points["season", SEASON] = {
        player: sum(week[player] for week in points.values()) for player in league.tokens
    }
    champions = {}
    for (period, day), expected in points.items():
        kind = "club.table" if period == "week" else "club.season"
        for handicap in (False, True):
            table = await reader.ok(kind, club=league.club, day=day, handicap=handicap)
            entries = table["entries"]
            champions[period, day, handicap] = {x["player"] for x in entries if x["rank"] == 1}
            if not handicap:
                shown = table["closed"], {one["player"]: one["points"] for one in entries}
                findings.expect(f"closed {period}", league.club, shown, (True, expected))
    for seen in league.seen:
        findings.expect("closing season", league.club, seen, points["season", SEASON])
    return champions


def _points(times):
    bests = [min(day) for day in zip(*times.values(), strict=True)]
    return {
        player: sum(50 + 50 * best // ms for ms, best in zip(own, bests, strict=True))
        for player, own in times.items()
    }
