"""The gauntlet's request, and its part in starting, watching, settling and deleting."""

import asyncio
from functools import partial

from freecell_engine import VARIANTS
from freecell_protocol.games import GameInfo, Start
from freecell_protocol.gauntlet import Gauntlet, GetGauntlet
from freecell_server.access.contests import ContestKind, ViewRequest, Visibility, contest_kinds
from freecell_server.access.viewing import describe_for
from freecell_server.arena import Arena
from freecell_server.contests.gauntlet import games, rules, storage
from freecell_server.games.result import Result
from freecell_server.games.timeline import PLAYING
from freecell_server.players.player import Player
from freecell_server.results.statistics.runs import Runs
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.session import Session
from freecell_web.site import Preview
from freecell_words import Phrase

_TITLE = Phrase("preview.gauntlet.title", "The gauntlet")
_DESCRIPTION = Phrase(
    "preview.gauntlet", "How many can you win in a row, with no undo and no help?"
)


def install(arena: Arena) -> None:
    # A copy could be played with undo, so there is none until the game is over.
    kind = ContestKind(visibility, allows_copies=False, start=partial(start, arena))
    contest_kinds(arena)["gauntlet"] = kind
    arena.requests.on(GetGauntlet, partial(get_gauntlet, arena))
    arena.previews["/gauntlet"] = preview
    arena.hooks.projections.append(partial(_project, arena))
    arena.hooks.player_erased.append(partial(_erase, arena))
    arena.hooks.exports["gauntlet"] = partial(_export, arena)


async def visibility(request: ViewRequest) -> Visibility:
    """Nobody else plays these cards, so watchers may see them."""
    return Visibility(number=request.is_entry and request.game.last.status != PLAYING)


async def start(arena: Arena, player: Player, request: Start) -> str:
    key = request.key
    if key and (game_id := await storage.game_for_key(arena, player.id, key)):
        return game_id
    game_id = await games.game_to_play(arena, player, request.variant)
    if key:
        await storage.note_key(arena, player.id, key, game_id)
    return game_id


async def get_gauntlet(arena: Arena, session: Session, request: GetGauntlet) -> Gauntlet:
    player = session.player
    due = await games.next_game_of(arena, player, request.variant)
    runs = Runs(arena.store, player.id, request.variant)
    run, longest, ended_by = await asyncio.gather(
        runs.alive(), runs.longest(), runs.last_ended_by()
    )
    return Gauntlet(
        wins=run.wins if run else 0,
        held=run.held if run else 0,
        longest=longest.wins if longest else 0,
        game=due.game if due.is_dealt else None,
        number=due.step.number,
        grade=rules.grade_of(due.step.number),
        limit_ms=rules.LIMIT_MS,
        ended_by=await _described(arena, player, ended_by) if ended_by else None,
    )


async def preview(_: HttpRequest) -> Preview:
    return Preview(_TITLE(), _DESCRIPTION())


async def _described(arena: Arena, player: Player, game_id: str) -> GameInfo:
    game = await describe_for(arena, player, await arena.games.get(game_id))
    return game.model_copy(update={"board": None})


async def _project(arena: Arena, result: Result) -> None:
    if "gauntlet" in result.record.terms.contests:
        await games.release_deal(arena, result.record)


async def _erase(arena: Arena, player: Player) -> None:
    if await arena.players.get(player.id) is None:  # deleted, and not merged
        for record in await games.open_records(arena, player):
            await games.release_deal(arena, record)


async def _export(arena: Arena, player: Player) -> list[dict[str, object]]:
    lines: list[dict[str, object]] = []
    for variant in VARIANTS:
        runs = Runs(arena.store, player.id, variant)
        count, longest, run = await asyncio.gather(runs.count(), runs.longest(), runs.alive())
        if count:
            wins = {"longest": longest.wins if longest else 0, "alive": run.wins if run else 0}
            lines.append({"variant": variant, "runs": count, **wins})
    return lines
