"""Finding where a player stands in the gauntlet, and dealing their next game.

Nothing is stored but the games. The next one's id follows from the results so far, so two tabs on
two processes make the same game, and a crash leaves nothing half done.
"""

import asyncio
from functools import partial
from typing import NamedTuple

from freecell_protocol.errors import Unavailable
from freecell_server.access.attempts import erase_attempts
from freecell_server.access.secret_deals import keep_secret, release_secret, secret_of_number
from freecell_server.arena import Arena
from freecell_server.contests.gauntlet.rules import LIMIT_MS, grade_of
from freecell_server.deals.drawing import draw_deal
from freecell_server.games.record import GameRecord, Secret, Terms
from freecell_server.games.stored import StoredGame
from freecell_server.play.handlers import expire
from freecell_server.play.starting import create_game
from freecell_server.players.player import Player
from freecell_server.results.settlement import settle
from freecell_server.results.statistics.runs import Runs, Step
from freecell_server.store.keys.tags import derived_id
from freecell_words import Phrase

_UNSETTLED = Phrase("gauntlet.unsettled", "Your earlier games are still being counted")

#: More results than this are missing from a player's runs only during a merge or a rebuild.
_MOST_SETTLED = 5


class NextGame(NamedTuple):
    """The game that a player is to play."""

    game: str
    step: Step
    is_dealt: bool


async def next_game_of(arena: Arena, player: Player, variant: str) -> NextGame:
    """On return, the player's runs hold every game of theirs that is over."""
    player = await arena.players.get(player.id) or player  # with a guest merged a moment ago
    for _ in range(_MOST_SETTLED):
        due = await _open_game(arena, player, variant)
        due = due or await _game_after_results(arena, player, variant)
        game = await arena.games.find(due.game) if due.is_dealt else None
        if game is None or (not game.over and arena.clock.now() < game.record.deadline_ms):
            return due
        await expire(arena, due.game)
        await settle(arena, due.game)
    raise Unavailable(_UNSETTLED(), retry_ms=1000)


async def game_to_play(arena: Arena, player: Player, variant: str) -> str:
    due = await next_game_of(arena, player, variant)
    if not due.is_dealt:
        await arena.once.run(("gauntlet", due.game), partial(_deal, arena, player, variant, due))
    return due.game


async def open_records(arena: Arena, player: Player) -> list[GameRecord]:
    """The player's unfinished gauntlet games. After a merge, a variant can have two."""
    records = await arena.games.open_games(*player.ids)
    return [record for record in records if "gauntlet" in record.terms.contests]


async def release_deal(arena: Arena, record: GameRecord) -> None:
    """Let the deal be practised and reviewed like any other."""
    if record.deal and record.secret:
        if await secret_of_number(arena, record.deal) == record.secret:
            await release_secret(arena, record.deal)
        await erase_attempts(arena, record.player, [record.secret])


async def _open_game(arena: Arena, player: Player, variant: str) -> NextGame | None:
    records = (one for one in await open_records(arena, player) if one.variant == variant)
    record = min(records, key=lambda one: one.started_ms, default=None)
    if record is None:
        return None
    return NextGame(record.id, Step.read(record.terms.contests["gauntlet"]), is_dealt=True)


async def _game_after_results(arena: Arena, player: Player, variant: str) -> NextGame:
    """The game that follows the recorded results. It may exist already, and be unsettled."""
    runs = Runs(arena.store, player.id, variant)
    # Counted first: a result that arrives between the two readings must not begin a second run.
    count = await runs.count()
    if run := await runs.alive():
        # A guest who was taken in may have played it, under their own id.
        ids = [derived_id(owner, f"gauntlet:{run.next.contest}") for owner in player.ids]
        step = run.next
    else:
        ids = [derived_id(player.id, f"gauntlet:{variant}:{count}")]
        step = Step(ids[0], 1)
    found: list[StoredGame | None] = await asyncio.gather(*map(arena.games.find, ids))
    game = next(filter(None, found), None)
    return NextGame(game.record.id if game else ids[0], step, is_dealt=game is not None)


async def _deal(arena: Arena, player: Player, variant: str, due: NextGame) -> None:
    grade = grade_of(due.step.number)
    number = await draw_deal(arena, variant, grade=grade, secret=True, asker=player.id)
    now_ms = arena.clock.now()
    secret = Secret(id=f"gauntlet:{due.step.contest}", until_ms=now_ms + LIMIT_MS)
    record = GameRecord(
        id=due.game,
        player=player.id,
        variant=variant,
        terms=Terms(contests={"gauntlet": due.step.contest}, help="forbidden", undo=False),
        origin="deal",
        deal=number,
        secret=secret,
        started_ms=now_ms,
        deadline_ms=secret.until_ms,
    )
    await keep_secret(arena, number, variant, secret)
    await create_game(arena, record, ranked=True)
    if (await arena.games.get(due.game)).record.deal != number:  # another process was first
        await release_secret(arena, number)
