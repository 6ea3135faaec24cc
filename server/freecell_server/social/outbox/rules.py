"""Which post leaves an outbox next, and when. No I/O.

No service can tell a repeated post from a new one. So a post leaves the outbox before it is sent,
and goes back only if it is known not to have arrived.
"""

from collections import Counter
from typing import Literal, NamedTuple

from freecell_server.store.keys.tags import DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS
from freecell_server.store.model import StoredModel
from freecell_words import Phrase, Text

#: Slack takes one post a second.
PAUSE_MS = SECOND_MS
#: A post that is still being sent after this long was cut off with its process.
SENDING_MS = 30 * SECOND_MS
#: The pause before a post is tried again doubles each time. Ten tries take over eight hours.
RETRY_MS = MINUTE_MS
MOST_TRIES = 10
LONGEST_WAIT_MS = DAY_MS
MOST_WAITING = 30
#: How many minor posts are taken within each span of time.
MINOR_RATION = {HOUR_MS: 3, DAY_MS: 10}
_MOST_REMEMBERED = 200

UNCONFIRMED = Phrase(
    "outbox.cut_off", "The server stopped while it was sending a post, which may not have arrived"
)


class Post(StoredModel):
    """What to tell of. Its words are written when it is sent, so they are true then."""

    kind: str
    subject: str = ""
    #: Anyone can cause it, so it is rationed, and gives way to the others.
    minor: bool = False
    #: From then on it is no longer news.
    until_ms: int | None = None
    tries: int = 0

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.subject}"


class Outcome(NamedTuple):
    """What came of sending a post. "failed" is not retried: it may have arrived, or never can."""

    kind: Literal["arrived", "retry", "failed", "refused"]
    problem: Text | None = None
    #: How long the service asks to be left alone.
    wait_ms: int = 0


class Outbox(StoredModel):
    posts: tuple[Post, ...] = ()
    #: The ids of the latest posts that were put in.
    taken: tuple[str, ...] = ()
    #: When the latest minor posts were put in.
    minor_ms: tuple[int, ...] = ()
    #: The post that is being sent, and a random id of the attempt that is sending it.
    turn: str | None = None
    sending: Post | None = None
    #: Nothing at all is sent before this.
    free_ms: int = 0
    #: None of `posts` is sent before this.
    retry_ms: int = 0
    posted_ms: int | None = None
    problem: Text | None = None
    stopped: bool = False

    @property
    def ready_ms(self) -> int:
        return max(self.free_ms, self.retry_ms)

    @property
    def next_post(self) -> Post | None:
        return min(self.posts, key=lambda post: post.minor, default=None)


def reopened(outbox: Outbox, *, elsewhere: bool) -> Outbox:
    """Its address has been set again. What was waiting for an old one goes to the new one."""
    if elsewhere:
        outbox = outbox.but(posted_ms=None, turn=None, sending=None, free_ms=0)
    return outbox.but(problem=None, stopped=False, retry_ms=0)


def with_post(outbox: Outbox, post: Post, now_ms: int) -> Outbox:
    if outbox.stopped or post.id in outbox.taken:
        return outbox
    if post.minor:
        for span_ms, most in MINOR_RATION.items():
            if sum(now_ms - at_ms < span_ms for at_ms in outbox.minor_ms) >= most:
                return outbox
        outbox = outbox.but(minor_ms=(*outbox.minor_ms, now_ms)[-max(MINOR_RATION.values()) :])
    taken = (*outbox.taken, post.id)[-_MOST_REMEMBERED:]
    return _within_bounds(outbox.but(posts=(*outbox.posts, post), taken=taken))


def without(outbox: Outbox, post: Post) -> Outbox:
    return outbox.but(posts=tuple(one for one in outbox.posts if one != post))


def tidied(outbox: Outbox, now_ms: int) -> Outbox:
    """Without stale posts, and without one whose sender has died."""
    if outbox.sending and now_ms >= outbox.free_ms:
        outbox = outbox.but(turn=None, sending=None, problem=UNCONFIRMED())
    fresh = (post for post in outbox.posts if post.until_ms is None or now_ms < post.until_ms)
    return outbox.but(posts=tuple(fresh))


def begin(outbox: Outbox, post: Post, turn: str, now_ms: int) -> Outbox:
    """Give `turn` the sending of a post, unless it is too soon or another has taken it."""
    is_due = post.kind == "test" or (post in outbox.posts and now_ms >= outbox.retry_ms)
    if outbox.stopped or now_ms < outbox.free_ms or not is_due:
        return outbox
    return without(outbox, post).but(turn=turn, sending=post, free_ms=now_ms + SENDING_MS)


def end(outbox: Outbox, turn: str, outcome: Outcome, now_ms: int) -> Outbox:
    post = outbox.sending
    if post is None or outbox.turn != turn:
        return outbox
    free_ms = now_ms + min(max(outcome.wait_ms, PAUSE_MS), LONGEST_WAIT_MS)
    outbox = outbox.but(turn=None, sending=None, free_ms=free_ms, problem=outcome.problem)
    if outcome.kind == "arrived":
        return outbox.but(posted_ms=now_ms, retry_ms=0)
    if outcome.kind == "refused":
        return outbox.but(stopped=True, posts=())
    if outcome.kind == "failed" or post.kind == "test" or post.tries + 1 >= MOST_TRIES:
        return outbox
    again = post.but(tries=post.tries + 1)
    retry_ms = free_ms if outcome.wait_ms else now_ms + (RETRY_MS << post.tries)
    return outbox.but(posts=(again, *outbox.posts), retry_ms=retry_ms)


def next_check_ms(outbox: Outbox, now_ms: int) -> int | None:
    if outbox.sending:
        return min(outbox.free_ms, now_ms + PAUSE_MS)
    return outbox.ready_ms if outbox.posts else None


def _within_bounds(outbox: Outbox) -> Outbox:
    """A minor post goes first, and else one of the commonest kind, so that rare posts stay."""
    if len(outbox.posts) <= MOST_WAITING:
        return outbox
    counts = Counter(post.kind for post in outbox.posts)
    return without(outbox, max(outbox.posts, key=lambda post: (post.minor, counts[post.kind])))
