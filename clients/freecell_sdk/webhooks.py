"""A club's webhook, for its organisers."""

from freecell_protocol import webhooks as protocol
from freecell_protocol.webhooks import WebhookInfo
from freecell_sdk.addresses import id_in
from freecell_sdk.games import Games


class Webhooks(Games):
    async def webhook(self, club: str) -> WebhookInfo | None:
        """How a club's webhook is doing, or None if it has none."""
        return (await self.request(protocol.GetWebhook(club=id_in(club)), retry=True)).webhook

    async def set_webhook(self, club: str, url: str) -> WebhookInfo | None:
        """Have each day's result and each week's champion posted to the club's chat."""
        request = protocol.SetWebhook(club=id_in(club), url=url)
        return (await self.request(request, retry=True)).webhook

    async def test_webhook(self, club: str) -> WebhookInfo | None:
        """Send a test post. `problem` is None if it arrived."""
        return (await self.request(protocol.TryWebhook(club=id_in(club)))).webhook

    async def remove_webhook(self, club: str) -> None:
        """Stop the posts and delete the address."""
        await self.request(protocol.RemoveWebhook(club=id_in(club)), retry=True)
