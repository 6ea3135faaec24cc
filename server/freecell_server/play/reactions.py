"""The fixed reactions, sent to a game's audience or to a race."""

from collections import defaultdict, deque
from collections.abc import Iterable
from typing import Any, TypeVar

from freecell_protocol.errors import Forbidden
from freecell_protocol.races import Reaction
from freecell_server.access.friendships import BlockLists
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import SECOND_MS
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.limits import Allowance
from freecell_words import Phrase

_TOO_MANY = Phrase("reaction.too_many", "That is enough reactions for now")
_BANNED = Phrase("reaction.banned", "A banned player cannot send reactions")

REACTIONS = Allowance("reactions", 5, 10 * SECOND_MS, _TOO_MANY())
#: The most reactions that one event carries.
MOST_REACTIONS = 5

_Subscriber = TypeVar("_Subscriber", bound=Subscriber[Any])


async def send_reaction(arena: Arena, player: Player, channel: str, reaction: str) -> None:
    if player.banned:
        raise Forbidden(_BANNED())
    await arena.allowances.spend(REACTIONS, player.id)
    sent = Reaction(player=player.id, name=player.name, reaction=reaction)
    await arena.store.publish(channel, sent.model_dump_json())


class RecentReactions:
    """Those that a feed has heard since its last update. Of a crowd's, only the latest are kept."""

    def __init__(self) -> None:
        self._heard: deque[bytes] = deque(maxlen=MOST_REACTIONS)

    def __bool__(self) -> bool:
        return bool(self._heard)

    def add(self, news: bytes) -> None:
        self._heard.append(news)

    async def share_out(
        self, arena: Arena, subscribers: Iterable[_Subscriber]
    ) -> list[tuple[list[Reaction], list[_Subscriber]]]:
        """Who gets which of them: nobody gets those of a player whom they have blocked."""
        reactions = list(map(Reaction.model_validate_json, self._heard))
        self._heard.clear()
        player_ids = {one: one.session.player.id for one in subscribers}
        blocked = await arena.part(BlockLists).of({*player_ids.values()})
        senders = await arena.players.get_many(one.player for one in reactions)
        sender_ids = {id_: sender.id for sender in senders.values() for id_ in sender.ids}
        by_muted = defaultdict(list)
        for subscriber, player_id in player_ids.items():
            ids = blocked[player_id]
            muted = frozenset(sender for id_, sender in sender_ids.items() if id_ in ids)
            by_muted[muted].append(subscriber)
        shares = (
            ([one for one in reactions if one.player not in muted], alike)
            for muted, alike in by_muted.items()
        )
        return [(shown, alike) for shown, alike in shares if shown]
