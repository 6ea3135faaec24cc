"""Actions that the server takes in a racer's game, through the same queue as a client's."""

from collections.abc import Iterable

from freecell_server.arena import Arena
from freecell_server.games.live import LiveGame, Turn
from freecell_server.games.timeline import EXPIRE, RESIGN, TIME_OUT, Entry


class _Unheard:
    """A sender that needs no answers: it looks at the game afterwards."""

    refused_seq: int | None = None

    def acknowledge(self, request_id: int, seq: int, entry: Entry) -> None:
        pass

    def refuse(self, request_id: int, seq: int, error: BaseException) -> None:
        pass


async def act(game: LiveGame, actions: Iterable[str]) -> None:
    """Submit the actions that follow the game's last. They are refused if others came first."""
    for seq, action in enumerate(actions, start=game.seq + 1):
        game.submit(Turn(_Unheard(), 0, seq, action))
    await game.refresh()


async def resign(arena: Arena, game_id: str) -> None:
    await _end(arena, game_id, RESIGN)


async def time_out(arena: Arena, game_id: str) -> None:
    """Resign for a racer who has stayed away."""
    await _end(arena, game_id, TIME_OUT)


async def expire(arena: Arena, game_id: str) -> None:
    """End a game before its time, through no choice of its player's."""
    await _end(arena, game_id, EXPIRE)


async def _end(arena: Arena, game_id: str, ending: str) -> None:
    async with arena.tables.open(game_id) as table:
        while not table.game.over:
            await act(table.game, [ending])
