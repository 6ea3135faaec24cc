"""Starting a rush, telling its player how it goes, ending it on time, and rulings on it."""

import asyncio
from functools import partial

from freecell_protocol.errors import NotFound
from freecell_protocol.puzzles import RushInfo, StartRush
from freecell_server.arena import Arena
from freecell_server.games.result import Standing
from freecell_server.players.player import Player
from freecell_server.puzzles import attempts, rules, storage
from freecell_server.puzzles.describing import describe_rush, summarise_rush
from freecell_server.puzzles.records import Progress, Rush
from freecell_server.puzzles.storage import Draft
from freecell_server.puzzles.supply import Supply
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store.keys import puzzles as keys
from freecell_server.store.keys.tags import DAY_MS, is_id
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Interest, Session
from freecell_words import Phrase

_TOO_MANY = Phrase("rush.too_many", "That is a lot of rushes for one day. Try again tomorrow")
_NO_SUCH_RUSH = Phrase("rush.not_found", "There is no such rush")

RUSHES = Allowance("rushes", 200, DAY_MS, _TOO_MANY())


class _RushFollower(Interest):
    """Sends a connection each step of its rush once, whichever connection or job made it."""

    def __init__(self, arena: Arena, session: Session, rush: RushInfo) -> None:
        self._arena, self._session, self._player_id = arena, session, session.player.id
        self._last_sent = rush
        self._subscription = arena.store.subscribe(
            keys.rush_channel(self._player_id), self._on_notice
        )

    def follows(self, rush: RushInfo) -> bool:
        return rush.rush == self._last_sent.rush

    def tell(self, rush: RushInfo) -> None:
        if self.follows(rush) and _step(rush) > _step(self._last_sent):
            self._last_sent = rush
            asyncio.get_running_loop().call_soon(self._session.send, rush)
        if self._last_sent.state == "finished":
            self._subscription.close()

    def close(self) -> None:
        self._subscription.close()

    def _on_notice(self, *_: object) -> None:
        self._arena.tasks.spawn(self._read())

    async def _read(self) -> None:
        arena, variant = self._arena, self._last_sent.variant
        progress = await storage.progress_of(arena, self._player_id)
        if variant in progress.rushes:
            self.tell(await describe_rush(arena, self._player_id, progress, variant))


def _step(rush: RushInfo) -> tuple[int, bool]:
    return len(rush.results), rush.state == "finished"


async def start(arena: Arena, session: Session, request: StartRush) -> RushInfo:
    player_id, variant = session.player.id, request.variant

    async def decide(draft: Draft) -> Progress:
        attempts.finish_due_rushes(arena, draft)
        latest = draft.progress.rushes.get(variant)
        if request.rush is not None:
            if latest is None or not request.rush.endswith(latest.name):
                raise NotFound(_NO_SUCH_RUSH())
        elif latest is None or latest.finished:
            await arena.allowances.spend(RUSHES, player_id)
            rush = rules.next_rush(draft.progress, variant, arena.today(), arena.clock.now())
            await Supply(arena).of_rush(rush, 0)  # before the clock starts
            rush = rush.but(started_ms=arena.clock.now(), bot=session.player.bot)
            await attempts.begin_next_in_rush(arena, draft, rush)
            job = job_name(attempts.RUSH_JOB, attempts.rush_id(player_id, rush))
            draft.jobs[job] = rules.rush_ends_ms(rush)
        return draft.progress

    progress = await storage.change(arena, player_id, decide)
    attempts.announce_puzzle_started(arena, player_id)
    rush = await describe_rush(arena, player_id, progress, variant)
    if rush.state == "running":
        session.follow(f"rush:{variant}", _RushFollower(arena, session, rush))
    return rush


def tell_after_reply(arena: Arena, session: Session, rush: RushInfo) -> None:
    """Call this last in a handler. A connection that moves in a rush follows it from then on."""
    key = f"rush:{rush.variant}"
    follower = session.interests.get(key)
    if not isinstance(follower, _RushFollower) or not follower.follows(rush):
        before = rush.model_copy(update={"results": rush.results[:-1], "state": "running"})
        session.follow(key, follower := _RushFollower(arena, session, before))
    follower.tell(rush)


async def find_rush(arena: Arena, rush_id: str) -> tuple[Player, Rush] | None:
    """A finished rush, by its id."""
    player_id, _, name = rush_id.partition("-")
    rush = await storage.finished_rush(arena, player_id, name) if is_id(player_id) else None
    player = await arena.players.get(player_id) if rush else None
    return (player, rush) if player and rush and player.id == player_id else None


async def settle(arena: Arena, rush_id: str) -> int | None:
    """The job that ends a rush on time and then runs the `rush_settled` hooks."""
    player_id, _, name = rush_id.partition("-")

    async def decide(draft: Draft) -> int | None:
        attempts.finish_due_rushes(arena, draft)
        running = (one for one in draft.progress.rushes.values() if not one.finished)
        return next((rules.rush_ends_ms(one) for one in running if one.name == name), None)

    if due_ms := await storage.change(arena, player_id, decide):
        return due_ms
    if found := await find_rush(arena, rush_id):
        player, rush = found
        for settled in arena.hooks.rush_settled:
            await settled(player, summarise_rush(player.id, rush))
    return None


async def set_rush_standing(arena: Arena, rush_id: str, standing: Standing) -> None:
    """Change the standing of a finished rush. The player's best is worked out anew."""
    player_id, _, name = rush_id.partition("-")
    await storage.change(arena, player_id, partial(_store_standing, arena, name, standing))
    await settle(arena, rush_id)


async def _store_standing(arena: Arena, name: str, standing: Standing, draft: Draft) -> None:
    finished = {one.name: one for one in await storage.finished_rushes(arena, draft.player_id)}
    if name not in finished:
        raise NotFound(_NO_SUCH_RUSH())
    rush = finished[name] = finished[name].but(standing=standing)
    best = max(one.score for one in finished.values() if one.variant == rush.variant)
    progress = draft.progress
    draft.progress = progress.but(
        rushes={key: rush if one.name == name else one for key, one in progress.rushes.items()},
        best_rushes={**progress.best_rushes, rush.variant: best},
    )
    attempts.keep_rush(draft, rush)
