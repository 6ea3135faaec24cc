"""What a player asks to play, and getting it: from a server, or with none."""

import asyncio
from dataclasses import dataclass
from typing import TypeAlias

from freecell_sdk import Client, LiveGame
from freecell_solver.dealing import draw_winnable
from freecell_terminal.offline_game import OfflineGame

OwnGame: TypeAlias = LiveGame | OfflineGame


@dataclass(frozen=True, slots=True)
class Choice:
    variant: str = "freecell"
    deal: int | None = None
    daily: bool = False
    #: Host a race on it, rather than play alone.
    race: bool = False
    #: None for the usual number, and for any grade.
    cells: int | None = None
    grade: int | None = None
    #: With `daily`: an earlier day.
    day: str | None = None
    gauntlet: bool = False


async def deal_game(client: Client | None, choice: Choice) -> OwnGame:
    variant, cells, grade = choice.variant, choice.cells, choice.grade
    if client is None:
        number = choice.deal or await asyncio.to_thread(
            draw_winnable, variant, cells=cells, grade=grade
        )
        return OfflineGame(number, variant, cells)
    if choice.gauntlet:
        return await client.start(variant=variant, gauntlet=True)
    return await client.start(
        choice.deal, variant=variant, daily=choice.daily, day=choice.day, cells=cells, grade=grade
    )
