"""Sending one of the fixed reactions, to a game's audience or to a race."""

from freecell_protocol.errors import Forbidden
from freecell_protocol.races import Reaction
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import SECOND_MS
from freecell_server.transport.limits import Allowance

REACTIONS = Allowance("reactions", 5, 10 * SECOND_MS, "That is enough reactions for now")
#: In one event.
MOST_REACTIONS = 5


async def send_reaction(arena: Arena, player: Player, channel: str, reaction: str) -> None:
    if player.banned:
        raise Forbidden("A banned player cannot send reactions")
    await arena.allowances.spend(REACTIONS, player.id)
    sent = Reaction(player=player.id, name=player.name, reaction=reaction)
    await arena.store.publish(channel, sent.model_dump_json())
