"""What a player asks to play, and getting it: from a server, or with none."""

import random
from dataclasses import dataclass
from typing import TypeAlias

from freecell_sdk import Client, LiveGame
from freecell_terminal.offline_game import OfflineGame

#: Offline, a random deal is one of the first million, so that its number is easy to pass on.
_LAST_RANDOM_DEAL = 1_000_000

OwnGame: TypeAlias = LiveGame | OfflineGame


@dataclass(frozen=True, slots=True)
class Choice:
    variant: str = "freecell"
    deal: int | None = None
    daily: bool = False
    #: Host a race on it, rather than play alone.
    race: bool = False


async def deal_game(client: Client | None, choice: Choice) -> OwnGame:
    if client is None:
        return OfflineGame(choice.deal or random.randint(1, _LAST_RANDOM_DEAL), choice.variant)
    return await client.start(choice.deal, variant=choice.variant, daily=choice.daily)
