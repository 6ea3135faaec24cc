"""What a daily's result does to its player's clubs."""

from contextlib import suppress

from freecell_protocol.errors import NotFound
from freecell_protocol.inbox import InboxItem
from freecell_server.access.clubs import Club, find_club, is_in_club
from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.inbox import posting as inbox
from freecell_server.players.player import Player
from freecell_server.results.statistics.wins import Win
from freecell_server.runtime.calendar import monday_of
from freecell_server.social.clubs import closing, scoring, storage
from freecell_server.social.clubs.events import ClubEvents
from freecell_server.social.clubs.standings import week_of
from freecell_words import Phrase

OVERTAKEN = Phrase("inbox.overtaken", "{name} has taken today's lead from you in {club}")


async def project(arena: Arena, result: Result) -> None:
    """Call this once the result is on its player's scorecard."""
    record, day = result.record, result.record.day
    if not day or "daily" not in record.terms.contests:
        return
    for club_id in await storage.clubs_naming(arena, result.player.id):
        club = await find_club(arena, club_id)
        if club is None or club.details.variant != record.variant:
            continue
        if monday_of(day) <= closing.latest_closed_week(arena):
            await closing.correct(arena, club, result, day)
        await storage.revise(arena, club_id, result.player.id)
        if arena.clock.now() >= arena.calendar.closes_ms(day):
            for corrected in arena.part(ClubEvents).corrected:
                await corrected(club_id, day)
        elif day == arena.today() and club.role_of(result.player):
            with suppress(NotFound):  # the club has just been closed
                await _tell_overtaken(arena, club, result, day)


async def is_still_member(arena: Arena, player: Player, item: InboxItem) -> bool:
    """For an item whose subject begins with a club's id."""
    return await is_in_club(arena, item.subject.partition(":")[0], player)


async def _tell_overtaken(arena: Arena, club: Club, result: Result, day: str) -> None:
    """Tell whoever led the day when this win came, or take that back if it no longer counts.

    Reading the week also brings its stored copy up to date.
    """
    week, own = await week_of(arena, club.id, day), Win.of(result)
    place = week.days.index(day)
    wins = {id_: win for id_, row in week.attempts.items() if (win := scoring.win_of(row[place]))}
    earlier = [id_ for id_, win in wins.items() if win.finish < own.finish]
    leader = min(earlier, key=wins.__getitem__, default=None)
    if not result.won or leader is None or wins[leader] < own:
        return
    subject = f"{club.id}:{day}:{result.record.id}"
    if wins.get(result.player.id) != own:
        await inbox.withdraw(arena, leader, "overtaken", subject)
        return
    await inbox.post(
        arena,
        leader,
        "overtaken",
        subject,
        OVERTAKEN(name=result.player.name, club=club.details.name),
        f"/club/{club.id}",
        about=result.player,
        at_ms=result.finished_ms,
        until_ms=arena.calendar.ends_ms(day),
    )
