"""What waits for a webhook stays bounded."""

from freecell_server.social.webhooks import rules
from freecell_server.social.webhooks.rules import Outcome, Post, Webhook

WEBHOOK = Webhook(url="unused", next_day="2027-03-01")


def test_a_post_is_given_up_after_ten_tries():
    webhook, tries = rules.with_podium(WEBHOOK, Post(kind="podium", subject="t")), 0
    while webhook.outbox and tries < 20:
        now_ms, tries = webhook.ready_ms, tries + 1
        webhook = rules.begin(webhook, webhook.outbox[0], "turn", now_ms)
        webhook = rules.end(webhook, "turn", Outcome("retry", "Down"), now_ms)
    assert (tries, webhook.problem, webhook.stopped) == (10, "Down", False)


def test_after_an_outage_only_the_last_week_is_posted():
    outbox = rules.with_days_before(WEBHOOK, "2027-03-20").outbox
    days = [f"2027-03-{day}" for day in range(13, 20)]
    assert [post.subject for post in outbox] == [*days[:2], "2027-03-08", *days[2:]]
