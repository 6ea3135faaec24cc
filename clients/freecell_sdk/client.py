"""The client, which gathers every topic's methods, and the way to get one."""

from collections.abc import Sequence
from typing import Literal

from freecell_protocol.encodings import JSON, MSGPACK
from freecell_protocol.session import Hello, Ping
from freecell_sdk.addresses import LOCAL_SERVER, id_in
from freecell_sdk.clubs import Clubs
from freecell_sdk.fair_play import FairPlay
from freecell_sdk.friends import Friends
from freecell_sdk.inbox import Inboxes
from freecell_sdk.leaderboards import Leaderboards
from freecell_sdk.owner import Owning
from freecell_sdk.players import Players
from freecell_sdk.puzzles import Puzzles
from freecell_sdk.races import Races
from freecell_sdk.replays import Replays
from freecell_sdk.tournaments import Tournaments
from freecell_sdk.webhooks import Webhooks

_ENCODINGS = {"msgpack": MSGPACK, "json": JSON}


class Client(
    Races,
    Tournaments,
    Players,
    Puzzles,
    Inboxes,
    Friends,
    Clubs,
    Webhooks,
    Leaderboards,
    Replays,
    FairPlay,
    Owning,
):
    """One player's connection to a server. Get one from `connect`."""

    async def ping(self) -> int:
        """Ask for the server's clock, in milliseconds, and set `now_ms` by it."""
        pong = await self.request(Ping(), retry=True)
        self._set_clock(pong.now_ms)
        return pong.now_ms


def connect(
    url: str | Sequence[str] = LOCAL_SERVER,
    token: str | None = None,
    *,
    name: str | None = None,
    bot: bool = False,
    invite: str | None = None,
    encoding: Literal["msgpack", "json"] = "msgpack",
    patience: float = 30,
    heartbeat: float = 10,
) -> Client:
    """Connect, with `async with` or `await`. Several addresses are tried in turn.

    Without a token the server makes a guest, to whom `name` and `bot` apply. A lost connection
    mends itself; a request waits up to `patience` seconds for that. A server is pinged every
    `heartbeat` seconds, and has as long to answer. A private server needs an `invite` link once.
    """
    if encoding not in _ENCODINGS:
        raise ValueError(f"The encoding is 'msgpack' or 'json', not {encoding!r}")
    urls = [url] if isinstance(url, str) else url
    hello = Hello(token=token, name=name, bot=bot, invite=invite and id_in(invite))
    return Client(urls, hello, _ENCODINGS[encoding], patience, heartbeat)
