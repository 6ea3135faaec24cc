"""What waits in an outbox stays bounded."""

from freecell_server.social.outbox import rules
from freecell_server.social.outbox.rules import Outbox, Outcome, Post
from freecell_server.social.outbox.sending import UNREACHABLE
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS

CHAMPION = Post(kind="week", subject="2027-03-01")


def test_a_post_is_given_up_after_ten_tries():
    outbox, tries = rules.with_post(Outbox(), CHAMPION, 0), 0
    while outbox.posts and tries < 20:
        now_ms, tries = outbox.ready_ms, tries + 1
        outbox = rules.begin(outbox, outbox.next_post, "turn", now_ms)
        outbox = rules.end(outbox, "turn", Outcome("retry", UNREACHABLE()), now_ms)
    assert (tries, outbox.problem, outbox.stopped) == (10, UNREACHABLE(), False)


def test_a_flood_of_podiums_is_rationed_and_waits_for_the_champion():
    outbox, counts = Outbox(), {}
    for now_ms in range(0, DAY_MS, 60_000):
        podium = Post(kind="podium", subject=str(now_ms), minor=True)
        outbox = rules.with_post(outbox, podium, now_ms)
        counts[now_ms // HOUR_MS] = len(outbox.posts)
    assert (counts[0], counts[23]) == (3, 10)
    assert rules.with_post(outbox, CHAMPION, DAY_MS).next_post == CHAMPION


def test_no_flood_pushes_the_champion_out():
    outbox = rules.with_post(Outbox(), CHAMPION, 0)
    for number in range(100):
        outbox = rules.with_post(outbox, Post(kind="podium", subject=str(number)), 0)
    assert (len(outbox.posts), outbox.next_post) == (rules.MOST_WAITING, CHAMPION)


def test_a_post_that_is_no_longer_news_is_dropped():
    outbox = rules.with_post(Outbox(), Post(kind="morning", until_ms=10), 0)
    assert [len(rules.tidied(outbox, now_ms).posts) for now_ms in (9, 10)] == [1, 0]
