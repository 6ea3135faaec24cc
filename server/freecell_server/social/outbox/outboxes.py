"""Outboxes in Redis, and the job that empties one, a post at a time."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from freecell_server.arena import Arena
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.social.outbox import rules
from freecell_server.social.outbox.rules import Outbox, Outcome, Post
from freecell_server.store.keys import webhooks as keys
from freecell_server.store.keys.tags import new_id

#: Sends a post that has been written.
Sending: TypeAlias = Callable[[], Awaitable[Outcome]]
#: Takes the destination's id. Returns None if there is nothing to tell, or nobody to tell it to.
Writer: TypeAlias = Callable[[str, Post], Awaitable[Sending | None]]


async def find(arena: Arena, destination: str) -> Outbox | None:
    return await arena.records.find(keys.outbox(destination), Outbox)


async def open_outbox(arena: Arena, destination: str, *, elsewhere: bool = False) -> None:
    await arena.records.update(
        keys.outbox(destination),
        Outbox,
        lambda one: rules.reopened(one or Outbox(), elsewhere=elsewhere),
    )


async def delete(arena: Arena, destination: str) -> None:
    await arena.store.call("DEL", keys.outbox(destination))


async def add(arena: Arena, job: str, destination: str, post: Post, *, delay_ms: int = 0) -> None:
    """Once, however often it is called. Does nothing where there is no outbox."""
    await arena.records.update(
        keys.outbox(destination),
        Outbox,
        lambda one: one and rules.with_post(one, post, arena.clock.now()),
        jobs={job_name(job, destination): arena.clock.now() + delay_ms},
    )


async def send_next(arena: Arena, write: Writer, destination: str) -> int | None:
    """The job."""
    outbox = await _change(arena, destination, lambda one: rules.tidied(one, arena.clock.now()))
    if outbox and outbox.next_post and arena.clock.now() >= outbox.ready_ms:
        await deliver(arena, write, destination, outbox.next_post)
        outbox = await find(arena, destination)
    return rules.next_check_ms(outbox, arena.clock.now()) if outbox else None


async def deliver(arena: Arena, write: Writer, destination: str, post: Post) -> bool:
    """Send a post and record what came of it. False if it was not this caller's turn."""
    if (send := await write(destination, post)) is None:
        await _change(arena, destination, partial(rules.without, post=post))
        return False
    turn, now = new_id(), arena.clock.now
    outbox = await _change(arena, destination, lambda one: rules.begin(one, post, turn, now()))
    if outbox is None or outbox.turn != turn:
        return False
    outcome = await send()
    await _change(arena, destination, lambda one: rules.end(one, turn, outcome, now()))
    return True


async def _change(
    arena: Arena, destination: str, rule: Callable[[Outbox], Outbox]
) -> Outbox | None:
    return await arena.records.update(
        keys.outbox(destination), Outbox, lambda one: one and rule(one)
    )
