"""The requests, routes and jobs of puzzles."""

from functools import partial

from freecell_protocol import puzzles as protocol
from freecell_protocol.errors import NotFound
from freecell_server.arena import Arena
from freecell_server.players.directory import NO_SUCH_PLAYER
from freecell_server.players.player import Player
from freecell_server.puzzles import accounts, attempts, choosing, playing, rushes, storage
from freecell_server.puzzles.describing import describe_daily, describe_records, summarise_rush
from freecell_server.puzzles.previews import puzzle_preview, rush_preview
from freecell_server.puzzles.records import Progress
from freecell_server.puzzles.storage import Draft
from freecell_server.transport.http import HttpRequest, reads
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    arena.requests.on(protocol.NextPuzzle, partial(choosing.next_puzzle, arena))
    arena.requests.on(protocol.PuzzleMove, partial(playing.move, arena))
    arena.requests.on(protocol.ResignPuzzle, partial(playing.resign, arena))
    arena.requests.on(protocol.GetPuzzleSolution, partial(playing.solution, arena))
    arena.requests.on(protocol.StartRush, partial(rushes.start, arena))
    arena.requests.on(protocol.GetPuzzleProgress, partial(get_progress, arena))
    arena.requests.on(protocol.GetPuzzleRecords, partial(get_records, arena))
    arena.routes.api["/api/players/{name}/puzzles"] = partial(records_route, arena)
    arena.previews["/puzzle"] = arena.previews["/puzzle/{puzzle}"] = partial(puzzle_preview, arena)
    arena.previews["/rush"] = rush_preview
    arena.jobs.on(attempts.RATING_JOB, partial(_tell_rating, arena))
    arena.jobs.on(attempts.RUSH_JOB, partial(rushes.settle, arena))
    arena.hooks.solver_asked.append(partial(playing.charge_for_help, arena))
    arena.hooks.merge_costs.append(partial(accounts.merge_costs, arena))
    arena.hooks.player_merged.append(partial(accounts.carry_over, arena))
    arena.hooks.player_erased.append(partial(accounts.erase, arena))
    arena.hooks.exports["puzzles"] = partial(accounts.export, arena)


async def get_progress(
    arena: Arena, session: Session, request: protocol.GetPuzzleProgress
) -> protocol.PuzzleProgress:
    async def read(draft: Draft) -> Progress:
        attempts.finish_due_rushes(arena, draft)
        return draft.progress

    player_id, variant, today = session.player.id, request.variant, arena.today()
    progress = await storage.change(arena, player_id, read)
    skill, rush = progress.skill(variant), progress.rushes.get(variant)
    is_current = rush is not None and (not rush.finished or rush.day >= today)
    return protocol.PuzzleProgress(
        rating=skill.rating,
        played=skill.played,
        solved=skill.solved,
        daily=describe_daily(progress, variant, today),
        rush=summarise_rush(player_id, rush) if rush and is_current else None,
        best_rush=progress.best_rushes.get(variant, 0),
    )


async def get_records(
    arena: Arena, session: Session, request: protocol.GetPuzzleRecords
) -> protocol.PuzzleRecords:
    return await _records(arena, session.player, request)


@reads(protocol.GetPuzzleRecords)
async def records_route(arena: Arena, request: HttpRequest) -> protocol.PuzzleRecords:
    """A player's puzzle ratings over time, and their best rushes."""
    return await _records(arena, None, request.read(protocol.GetPuzzleRecords))


async def _records(
    arena: Arena, viewer: Player | None, request: protocol.GetPuzzleRecords
) -> protocol.PuzzleRecords:
    player = viewer if request.name is None else await arena.players.named(request.name)
    if player is None:
        raise NotFound(NO_SUCH_PLAYER())
    is_hidden = player.banned and (viewer is None or viewer.id != player.id)
    records = [] if is_hidden else await describe_records(arena, player.id)
    return protocol.PuzzleRecords(records=records)


async def _tell_rating(arena: Arena, subject: str) -> None:
    player_id, variant = subject.split(":")
    for changed in arena.hooks.puzzle_rating_changed:
        await changed(player_id, variant)
