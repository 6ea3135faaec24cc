"""What a first visit transfers, with an empty cache, against the budget for reaching a table.

A relay in front of the server counts every byte sent to the browser: headers, bodies and
WebSocket frames. "Playable" is when the cards are on the table; "at rest" adds what loads after.
"""

import asyncio
import sys

from tests.support.browser import Visitors, chromium, settled
from tests.support.redis_servers import redis_server
from tests.support.servers import local_server

BUDGET = 120_000


class CountingRelay:
    def __init__(self, port):
        self._port = port
        self.received = 0

    async def relay(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(
            self._copy(from_browser, to_server, counted=False),
            self._copy(from_server, to_browser, counted=True),
            return_exceptions=True,
        )

    async def _copy(self, reader, writer, counted):
        try:
            while data := await reader.read(65536):
                self.received += len(data) if counted else 0
                writer.write(data)
        finally:
            writer.close()


async def measure(visitors, port, path):
    """The bytes received when the table is playable, and when the page has come to rest."""
    relay = CountingRelay(port)
    async with await asyncio.start_server(relay.relay, "127.0.0.1", 0) as listener:
        page = await visitors.open()
        address = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}{path}"
        await page.goto(address, wait_until="commit")
        if path == "/daily":
            await page.get_by_role("button", name="Start", exact=True).click()
        await page.locator("[data-game] [data-card]").first.wait_for()
        playable = relay.received
        await settled(page)
        at_rest = None
        while at_rest != relay.received:
            at_rest = relay.received
            await asyncio.sleep(1)
        await page.context.close()
    return playable, at_rest


async def main():
    print(f"{'first visit to':<16}{'playable':>12}{'at rest':>12}   budget {BUDGET / 1000:.0f} KB")
    largest = 0
    with redis_server() as redis:
        async with local_server(redis.url) as server, chromium() as browser:
            port = int(server.url.rpartition(":")[2])
            for path in ("/deal/617", "/daily"):
                playable, at_rest = await measure(Visitors(browser), port, path)
                print(f"{path:<16}{playable / 1000:>9.1f} KB{at_rest / 1000:>9.1f} KB")
                largest = max(largest, playable)
    return "Over budget" if largest > BUDGET else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
