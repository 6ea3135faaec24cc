"""The job that empties a club's outbox, one post at a time, and what puts posts in it."""

import zlib
from contextlib import suppress

from freecell_protocol.errors import NotFound
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.access.clubs import Club, find_club
from freecell_server.arena import Arena
from freecell_server.runtime.calendar import add_days
from freecell_server.social.clubs import wording
from freecell_server.social.clubs.standings import day_of, table_of
from freecell_server.social.webhooks import rules, storage
from freecell_server.social.webhooks.rules import Outcome, Post, Webhook
from freecell_server.social.webhooks.sending import send
from freecell_server.social.webhooks.services import is_allowed
from freecell_server.store.keys.tags import MINUTE_MS, new_id

POST_JOB = "webhook"
#: After a day closes, its last games get this long to be settled.
_SETTLING_MS = MINUTE_MS
#: Clubs post at different times within this, since Discord takes 50 requests a second of a server.
_SPREAD_MS = 9 * MINUTE_MS


async def post_next(arena: Arena, club_id: str) -> int | None:
    club = await find_club(arena, club_id)
    if club is None:
        await storage.delete(arena, club_id)
        return None

    def caught_up(webhook: Webhook) -> Webhook:
        webhook = rules.without_cut_off_post(webhook, arena.clock.now())
        return rules.with_days_before(webhook, open_day(arena, club_id))

    webhook = await storage.change(arena, club_id, caught_up)
    if webhook and webhook.outbox and arena.clock.now() >= webhook.ready_ms:
        with suppress(NotFound):  # the club has just been closed
            await deliver(arena, club, webhook.outbox[0])
        webhook = await storage.find(arena, club_id)
    if webhook is None:
        return None
    if webhook.sending:
        return min(webhook.free_ms, arena.clock.now() + rules.PAUSE_MS)
    return webhook.ready_ms if webhook.outbox else _due_ms(arena, club_id, webhook.next_day)


async def post_podium(arena: Arena, tournament: TournamentInfo) -> None:
    """Post a finished tournament's podium to its club: once, however often this is called."""
    lines = tuple(wording.podium_text(tournament).splitlines())
    if tournament.club and lines:
        podium = Post(kind="podium", subject=tournament.id, lines=lines)
        if await storage.change(arena, tournament.club, lambda one: rules.with_podium(one, podium)):
            await arena.jobs.schedule(POST_JOB, tournament.club)


async def deliver(arena: Arena, club: Club, post: Post) -> bool:
    """Send a post and record what came of it. False if it was not this caller's turn."""
    lines, path = await _write(arena, club, post)
    if not lines:
        await storage.change(arena, club.id, lambda one: rules.without(one, post))
        return False
    turn, now = new_id(), arena.clock.now
    webhook = await storage.change(arena, club.id, lambda one: rules.begin(one, post, turn, now()))
    if webhook is None or webhook.turn != turn:
        return False
    if is_allowed(webhook.url, arena.settings.webhook_hosts):
        site = arena.settings.public_url or webhook.site
        outcome = await send(webhook.url, lines, site and site + path)
    else:
        outcome = Outcome("refused", "This server no longer posts to that host")
    await storage.change(arena, club.id, lambda one: rules.end(one, turn, outcome, now()))
    return True


def open_day(arena: Arena, club_id: str) -> str:
    """The first day whose result is not yet due."""
    yesterday = add_days(arena.today(), -1)
    return yesterday if arena.clock.now() < _due_ms(arena, club_id, yesterday) else arena.today()


def _due_ms(arena: Arena, club_id: str, day: str) -> int:
    return arena.calendar.closes_ms(day) + _SETTLING_MS + zlib.crc32(club_id.encode()) % _SPREAD_MS


async def _write(arena: Arena, club: Club, post: Post) -> tuple[list[str], str]:
    """A post's lines, none if there is nothing to tell, and the path that it links to."""
    page = f"/club/{club.id}"
    match post.kind:
        case "day":
            day = await day_of(arena, club.id, post.subject)
            was_played = any(one.points is not None for one in day.entries)
            return day.share.splitlines() if was_played else [], f"{page}?day={day.day}"
        case "week":
            week = await table_of(arena, club.id, post.subject)
            was_won = any(one.points for one in week.entries)
            return week.share.splitlines() if was_won else [], f"{page}?week={week.day}"
        case "podium":
            return [*post.lines], f"/tournament/{post.subject}"
        case "test":
            return wording.trial_text(club.details).splitlines(), page
