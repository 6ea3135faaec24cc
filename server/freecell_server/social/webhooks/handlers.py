"""Requests, the job and hooks."""

from functools import partial

from freecell_protocol import webhooks as protocol
from freecell_protocol.errors import Conflict, NotFound, RateLimited
from freecell_protocol.webhooks import WebhookInfo, WebhookReply
from freecell_server.access.clubs import Club, get_club
from freecell_server.arena import Arena
from freecell_server.social.clubs.membership import CHANGES
from freecell_server.social.clubs.rules import require_organiser
from freecell_server.social.webhooks import posting, rules, storage
from freecell_server.social.webhooks.rules import Post, Webhook
from freecell_server.social.webhooks.services import check_address, service_of
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Later, Session

#: By address: Discord shuts out a server that makes many requests that it refuses.
TESTS = Allowance("webhook-tests", 30, HOUR_MS, "You have sent many tests. Wait a while")


def install(arena: Arena) -> None:
    if arena.settings.webhook_hosts:
        arena.features.add("webhooks")
    arena.requests.on(protocol.GetWebhook, partial(read, arena))
    arena.requests.on(protocol.SetWebhook, partial(set_address, arena))
    arena.requests.on(protocol.TryWebhook, partial(send_test, arena))
    arena.requests.on(protocol.RemoveWebhook, partial(remove, arena))
    arena.jobs.on(posting.POST_JOB, partial(posting.post_next, arena))
    arena.hooks.club_closed.append(partial(storage.delete, arena))
    arena.hooks.tournament_finished.append(partial(posting.post_podium, arena))


async def read(arena: Arena, session: Session, request: protocol.GetWebhook) -> WebhookReply:
    club = await _organised(arena, session, request.club)
    return _reply(await storage.find(arena, club.id))


async def set_address(arena: Arena, session: Session, request: protocol.SetWebhook) -> WebhookReply:
    club, url = await _organised(arena, session, request.club), request.url.strip()
    check_address(url, arena.settings.webhook_hosts)
    await arena.allowances.spend(CHANGES, session.player.id)
    first_day = posting.open_day(arena, club.id)
    await storage.create(arena, club.id, Webhook(url=url, next_day=first_day))
    addressed = partial(rules.with_address, url=url, site=request.site)
    webhook = await storage.change(arena, club.id, addressed)
    await arena.jobs.schedule(posting.POST_JOB, club.id)
    return _reply(webhook)


async def send_test(arena: Arena, session: Session, request: protocol.TryWebhook) -> Later:
    club = await _organised(arena, session, request.club)
    await arena.allowances.spend(TESTS, session.address)
    return Later(_tested(arena, club))


async def remove(arena: Arena, session: Session, request: protocol.RemoveWebhook) -> WebhookReply:
    club = await _organised(arena, session, request.club)
    await storage.delete(arena, club.id)
    return _reply(None)


async def _tested(arena: Arena, club: Club) -> WebhookReply:
    was_sent = await posting.deliver(arena, club, Post(kind="test"))
    webhook = await storage.find(arena, club.id)
    if webhook is None:
        raise NotFound("This club has no webhook")
    if was_sent:
        await arena.jobs.schedule(posting.POST_JOB, club.id)  # what waits for a retry may go now
        return _reply(webhook)
    if webhook.stopped:
        raise Conflict("That address was refused. Set a new one")
    wait_ms = rules.PAUSE_MS if webhook.sending else max(webhook.free_ms - arena.clock.now(), 1)
    raise RateLimited("The chat takes no post just now. Try again shortly", retry_ms=wait_ms)


async def _organised(arena: Arena, session: Session, club_id: str) -> Club:
    club = await get_club(arena, club_id)
    require_organiser(club, session.player)
    return club


def _reply(webhook: Webhook | None) -> WebhookReply:
    if webhook is None:
        return WebhookReply(webhook=None)
    return WebhookReply(
        webhook=WebhookInfo(
            service=service_of(webhook.url),
            posted_ms=webhook.posted_ms,
            problem=webhook.problem,
            stopped=webhook.stopped,
        )
    )
