"""Which post goes to a webhook next, and when. No I/O.

Neither service can tell a repeated post from a new one. So a post leaves the outbox before it is
sent, and goes back only if it is known not to have arrived.
"""

from typing import Literal, NamedTuple

from pydantic import ConfigDict, Field

from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.store.keys.tags import HOUR_MS, MINUTE_MS, SECOND_MS
from freecell_server.store.model import StoredModel

#: Slack takes one post a second.
PAUSE_MS = SECOND_MS
#: A post that is still being sent after this long was cut off with its process.
SENDING_MS = 30 * SECOND_MS
#: The pause before a post is tried again doubles each time. Ten tries take over eight hours.
RETRY_MS = MINUTE_MS
MOST_TRIES = 10
LONGEST_WAIT_MS = 24 * HOUR_MS
#: After an outage, the results of earlier days than these are no longer news.
MOST_LATE_DAYS = 7
MOST_WAITING = 30
_REMEMBERED_PODIUMS = 100

UNCONFIRMED = "The server stopped while it was sending a post, which may not have arrived"


class Post(StoredModel):
    kind: Literal["day", "week", "podium", "test"]
    #: The day, the week's Monday or the tournament's id.
    subject: str = ""
    #: A podium's text. The others are written when they are sent.
    lines: tuple[str, ...] = ()
    tries: int = 0


class Outcome(NamedTuple):
    """What came of sending a post. One that "failed" may have arrived, or never can."""

    kind: Literal["arrived", "retry", "failed", "refused"]
    problem: str | None = None
    #: How long the service asks to be left alone.
    wait_ms: int = 0


class Webhook(StoredModel):
    model_config = ConfigDict(hide_input_in_errors=True)

    url: str = Field(repr=False)
    site: str | None = None
    #: The first day whose result has not been put in the outbox.
    next_day: str
    outbox: tuple[Post, ...] = ()
    #: The latest tournaments whose podiums have been put there.
    podiums: tuple[str, ...] = ()
    #: The id of the turn that is sending a post, and that post.
    turn: str | None = None
    sending: Post | None = None
    #: Nothing at all is sent before this.
    free_ms: int = 0
    #: Nothing from the outbox is sent before this.
    retry_ms: int = 0
    posted_ms: int | None = None
    problem: str | None = None
    stopped: bool = False

    @property
    def ready_ms(self) -> int:
        return max(self.free_ms, self.retry_ms)


def with_address(webhook: Webhook, url: str, site: str | None) -> Webhook:
    """What was waiting for the old address goes to the new one."""
    if url != webhook.url:
        webhook = webhook.but(url=url, posted_ms=None, turn=None, sending=None, free_ms=0)
    return webhook.but(site=site, problem=None, stopped=False, retry_ms=0)


def with_days_before(webhook: Webhook, open_day: str) -> Webhook:
    """Add the result of each day that has closed, and after a Sunday's the week's."""
    day, posts = max(webhook.next_day, add_days(open_day, -MOST_LATE_DAYS)), []
    while day < open_day:
        posts.append(Post(kind="day", subject=day))
        if add_days(monday_of(day), 6) == day:
            posts.append(Post(kind="week", subject=monday_of(day)))
        day = add_days(day, 1)
    return _with_posts(webhook, posts).but(next_day=day)


def with_podium(webhook: Webhook, podium: Post) -> Webhook:
    if podium.subject in webhook.podiums:
        return webhook
    podiums = (*webhook.podiums, podium.subject)[-_REMEMBERED_PODIUMS:]
    return _with_posts(webhook, [podium]).but(podiums=podiums)


def without(webhook: Webhook, post: Post) -> Webhook:
    return webhook.but(outbox=tuple(one for one in webhook.outbox if one != post))


def without_cut_off_post(webhook: Webhook, now_ms: int) -> Webhook:
    if webhook.sending and now_ms >= webhook.free_ms:
        return webhook.but(turn=None, sending=None, problem=UNCONFIRMED)
    return webhook


def begin(webhook: Webhook, post: Post, turn: str, now_ms: int) -> Webhook:
    """Give `turn` the sending of a post, unless it is too soon or another has taken it."""
    is_due = post.kind == "test" or (post in webhook.outbox and now_ms >= webhook.retry_ms)
    if webhook.stopped or now_ms < webhook.free_ms or not is_due:
        return webhook
    return without(webhook, post).but(turn=turn, sending=post, free_ms=now_ms + SENDING_MS)


def end(webhook: Webhook, turn: str, outcome: Outcome, now_ms: int) -> Webhook:
    post = webhook.sending
    if post is None or webhook.turn != turn:
        return webhook
    free_ms = now_ms + min(max(outcome.wait_ms, PAUSE_MS), LONGEST_WAIT_MS)
    webhook = webhook.but(turn=None, sending=None, free_ms=free_ms, problem=outcome.problem)
    if outcome.kind == "arrived":
        return webhook.but(posted_ms=now_ms, retry_ms=0)
    if outcome.kind == "refused":
        return webhook.but(stopped=True, outbox=())
    if outcome.kind == "failed" or post.kind == "test" or post.tries + 1 >= MOST_TRIES:
        return webhook
    again = post.but(tries=post.tries + 1)
    retry_ms = free_ms if outcome.wait_ms else now_ms + (RETRY_MS << post.tries)
    return webhook.but(outbox=(again, *webhook.outbox), retry_ms=retry_ms)


def _with_posts(webhook: Webhook, posts: list[Post]) -> Webhook:
    if webhook.stopped:
        return webhook
    return webhook.but(outbox=(*webhook.outbox, *posts)[-MOST_WAITING:])
