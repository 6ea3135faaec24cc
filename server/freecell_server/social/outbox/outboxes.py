"""Outboxes in Redis, and the job that empties one, a post at a time."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from freecell_server.arena import Arena
from freecell_server.runtime import problems
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.social.outbox import rules
from freecell_server.social.outbox.rules import Outbox, Outcome, Post
from freecell_server.social.outbox.sending import UNREACHABLE
from freecell_server.store.keys import webhooks as keys
from freecell_server.store.keys.tags import DAY_MS, new_id
from freecell_words import Text

#: Sends a post that has been written.
Sending: TypeAlias = Callable[[], Awaitable[Outcome]]
#: Takes the destination's id. Returns None if there is nothing to tell, or nobody to tell it to.
Writer: TypeAlias = Callable[[str, Post], Awaitable[Sending | None]]

#: The owners hear of a service that is still out of reach after so many tries.
_TRIES_BEFORE_TELLING = 3


class Carrier(NamedTuple):
    """What differs between posts to chats and pushes to browsers."""

    write: Writer
    kind: problems.Kind
    #: What the server's owners are told when it cannot get through.
    advice: Text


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
    """Queue a post, once however often this is called. Without an outbox it does nothing."""
    await arena.records.update(
        keys.outbox(destination),
        Outbox,
        lambda one: one and rules.with_post(one, post, arena.clock.now()),
        jobs={job_name(job, destination): arena.clock.now() + delay_ms},
    )


async def send_next(arena: Arena, carrier: Carrier, destination: str) -> int | None:
    """The job: send the next post if it is due. Returns when to look again."""
    outbox = await _change(arena, destination, lambda one: rules.tidied(one, arena.clock.now()))
    if outbox and outbox.next_post and arena.clock.now() >= outbox.ready_ms:
        await deliver(arena, carrier, destination, outbox.next_post)
        outbox = await find(arena, destination)
    return rules.next_check_ms(outbox, arena.clock.now()) if outbox else None


async def deliver(arena: Arena, carrier: Carrier, destination: str, post: Post) -> bool:
    """Send a post and record what came of it. False if it was not this caller's turn."""
    if (send := await carrier.write(destination, post)) is None:
        await _change(arena, destination, partial(rules.without, post=post))
        return False
    turn, now = new_id(), arena.clock.now
    outbox = await _change(arena, destination, lambda one: rules.begin(one, post, turn, now()))
    if outbox is None or outbox.turn != turn:
        return False
    outcome = await send()
    await _change(arena, destination, lambda one: rules.end(one, turn, outcome, now()))
    if outcome.kind == "arrived":
        await problems.end_problem(arena.store, carrier.kind)
    elif outcome.problem == UNREACHABLE() and post.tries + 1 == _TRIES_BEFORE_TELLING:
        await problems.note_problem(arena.store, carrier.kind, carrier.advice, now() + DAY_MS)
    return True


async def _change(
    arena: Arena, destination: str, rule: Callable[[Outbox], Outbox]
) -> Outbox | None:
    return await arena.records.update(
        keys.outbox(destination), Outbox, lambda one: one and rule(one)
    )
