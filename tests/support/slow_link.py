"""A link to a server on loopback that delays everything and can be cut."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class SlowLink:
    def __init__(self, port):
        #: In each direction.
        self.delay = 0
        #: Towards the client, shared by all its connections.
        self.bytes_per_second = float("inf")
        #: When bytes reached the client, by `time.time()`, and how many.
        self.arrivals = []
        self._busy_until = 0
        #: While this is set, pages load but no WebSocket gets through.
        self.down = False
        self._port = port
        self._sockets = set()

    @property
    def received(self):
        return sum(size for _, size in self.arrivals)

    def cut(self):
        """End every connection, losing whatever is on its way, and admit none until `mend`."""
        self.down = True
        for writer in self._sockets:
            writer.transport.abort()

    def mend(self):
        self.down = False

    async def carry(self, client_reader, client):
        server_reader, server = await asyncio.open_connection("127.0.0.1", self._port)
        self._sockets |= {client, server}
        try:
            await asyncio.gather(
                self._pump(client_reader, server), self._pump(server_reader, client, to_client=True)
            )
        finally:
            self._sockets -= {client, server}

    async def _pump(self, reader, writer, to_client=False):
        loop, parcels = asyncio.get_running_loop(), asyncio.Queue()

        async def deliver():
            while True:
                due, data = await parcels.get()
                await asyncio.sleep(due - loop.time())
                if not data or writer.is_closing():
                    return
                if to_client:
                    self.arrivals.append((time.time(), len(data)))
                writer.write(data)

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while (data := await reader.read(65536)) and not (self.down and b"GET /ws" in data):
                sent = loop.time()
                if to_client:
                    sent = max(sent, self._busy_until) + len(data) / self.bytes_per_second
                    self._busy_until = sent
                parcels.put_nowait((sent + self.delay, data))
        parcels.put_nowait((0, b""))
        await asyncio.wait([delivering])
        writer.close()


@asynccontextmanager
async def slow_link(url):
    """A link whose `url` leads to the server at this one."""
    link = SlowLink(urlsplit(url).port)
    async with await asyncio.start_server(link.carry, "127.0.0.1", 0) as listener:
        link.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        try:
            yield link
        finally:
            link.cut()
