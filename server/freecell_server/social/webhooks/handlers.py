"""Requests, jobs and hooks."""

from functools import partial

from freecell_protocol import webhooks as protocol
from freecell_protocol.errors import Conflict, NotFound, RateLimited
from freecell_protocol.webhooks import WebhookInfo, WebhookReply
from freecell_server.access.clubs import Club, get_club
from freecell_server.arena import Arena
from freecell_server.social.clubs.events import ClubEvents
from freecell_server.social.clubs.membership import CHANGES
from freecell_server.social.clubs.rules import require_organiser
from freecell_server.social.outbox import outboxes
from freecell_server.social.outbox.rules import PAUSE_MS, Post
from freecell_server.social.webhooks import delivery, posting, storage
from freecell_server.social.webhooks.services import check_address, service_of
from freecell_server.social.webhooks.storage import Webhook
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Later, Session
from freecell_words import Phrase

MANY_TESTS = Phrase("webhook.many_tests", "You have sent many tests. Wait a while")
NO_WEBHOOK = Phrase("webhook.none", "This club has no webhook")
STOPPED = Phrase("webhook.stopped", "That address was refused. Set a new one")
BUSY = Phrase("webhook.busy", "The chat takes no post just now. Try again shortly")
BLOCKED = Phrase(
    "webhook.blocked",
    "A club's chat cannot be reached. Check that this server may connect to FREECELL_WEBHOOK_HOSTS",
)

#: By address: Discord shuts out a server that makes many requests that it refuses.
TESTS = Allowance("webhook-tests", 30, HOUR_MS, MANY_TESTS())


def install(arena: Arena) -> None:
    if arena.settings.webhook_hosts:
        arena.features.add("webhooks")
    arena.requests.on(protocol.GetWebhook, partial(read, arena))
    arena.requests.on(protocol.SetWebhook, partial(set_address, arena))
    arena.requests.on(protocol.TryWebhook, partial(send_test, arena))
    arena.requests.on(protocol.RemoveWebhook, partial(remove, arena))
    arena.jobs.on(delivery.SEND_JOB, partial(outboxes.send_next, arena, _carrier(arena)))
    arena.jobs.on(posting.POST_JOB, partial(posting.post_results, arena))
    arena.jobs.on(posting.CORRECTION_JOB, partial(posting.post_corrections, arena))
    arena.part(ClubEvents).configured.append(partial(posting.reschedule, arena))
    arena.part(ClubEvents).corrected.append(partial(posting.reconsider, arena))
    arena.part(ClubEvents).erased.append(partial(posting.forget_player, arena))
    arena.hooks.club_closed.append(partial(storage.delete, arena))
    arena.hooks.tournament_finished.append(partial(posting.post_podium, arena))


async def read(arena: Arena, session: Session, request: protocol.GetWebhook) -> WebhookReply:
    return await _reply(arena, await _organised(arena, session, request.club))


async def set_address(arena: Arena, session: Session, request: protocol.SetWebhook) -> WebhookReply:
    club, url = await _organised(arena, session, request.club), request.url.strip()
    check_address(url, arena.settings.webhook_hosts)
    await arena.allowances.spend(CHANGES, session.player.id)
    earlier = await storage.find(arena, club.id)
    await storage.create(
        arena, club.id, Webhook(url=url, next_day=posting.open_day(arena, club.id))
    )
    await storage.change(arena, club.id, lambda one: one.but(url=url, site=request.site))
    await outboxes.open_outbox(arena, club.id, elsewhere=earlier is None or earlier.url != url)
    for job in (posting.POST_JOB, delivery.SEND_JOB):
        await arena.jobs.schedule(job, club.id)
    return await _reply(arena, club)


async def send_test(arena: Arena, session: Session, request: protocol.TryWebhook) -> Later:
    club = await _organised(arena, session, request.club)
    await arena.allowances.spend(TESTS, session.address)
    return Later(_tested(arena, club))


async def remove(arena: Arena, session: Session, request: protocol.RemoveWebhook) -> WebhookReply:
    club = await _organised(arena, session, request.club)
    await storage.delete(arena, club.id)
    return WebhookReply(webhook=None)


def _carrier(arena: Arena) -> outboxes.Carrier:
    return outboxes.Carrier(partial(delivery.prepare, arena, posting.write), "posts", BLOCKED())


async def _tested(arena: Arena, club: Club) -> WebhookReply:
    if await outboxes.deliver(arena, _carrier(arena), club.id, Post(kind="test")):
        await arena.jobs.schedule(delivery.SEND_JOB, club.id)  # what waits for a retry may go now
        return await _reply(arena, club)
    outbox = await outboxes.find(arena, club.id)
    if outbox is None:
        raise NotFound(NO_WEBHOOK())
    if outbox.stopped:
        raise Conflict(STOPPED())
    wait_ms = PAUSE_MS if outbox.sending else max(outbox.free_ms - arena.clock.now(), 1)
    raise RateLimited(BUSY(), retry_ms=wait_ms)


async def _organised(arena: Arena, session: Session, club_id: str) -> Club:
    club = await get_club(arena, club_id)
    require_organiser(club, session.player)
    return club


async def _reply(arena: Arena, club: Club) -> WebhookReply:
    webhook, outbox = await storage.find(arena, club.id), await outboxes.find(arena, club.id)
    if webhook is None or outbox is None:
        return WebhookReply(webhook=None)
    return WebhookReply(
        webhook=WebhookInfo(
            service=service_of(webhook.url),
            posted_ms=outbox.posted_ms,
            problem=str(outbox.problem) if outbox.problem else None,
            problem_text=outbox.problem,
            stopped=outbox.stopped,
        )
    )
