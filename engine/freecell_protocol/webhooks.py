"""Webhooks: a club's results, posted to its chat."""

from typing import Annotated, Literal

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Id, SiteAddress
from freecell_words import Text


class WebhookInfo(Model):
    #: slack, discord, teams or plain. The address is never given back, to anyone.
    service: str
    #: When a post last arrived.
    posted_ms: int | None
    #: What went wrong with the latest post, if anything did.
    problem: str | None
    problem_text: Text | None
    #: The service has refused the address, and nothing is posted until one is set again.
    stopped: bool


class WebhookReply(Message):
    """A club's webhook, or null if it has none."""

    type: Literal["club.webhook"] = "club.webhook"
    webhook: WebhookInfo | None


class GetWebhook(Request[WebhookReply]):
    """As an organiser, ask how a club's webhook is doing."""

    type: Literal["club.webhook"] = "club.webhook"
    club: Id


class SetWebhook(Request[WebhookReply]):
    """As an organiser, have each day's result and each week's champion posted to an address."""

    type: Literal["club.set_webhook"] = "club.set_webhook"
    club: Id
    url: Annotated[str, Field(max_length=1000, repr=False)]
    #: The site's address, for the link in each post, if the server has no public one.
    site: SiteAddress | None = None


class TryWebhook(Request[WebhookReply]):
    """As an organiser, send a test post now. The reply's `problem` is null if it arrived."""

    type: Literal["club.test_webhook"] = "club.test_webhook"
    club: Id


class RemoveWebhook(Request[WebhookReply]):
    """As an organiser, stop the posts and delete the address."""

    type: Literal["club.remove_webhook"] = "club.remove_webhook"
    club: Id
