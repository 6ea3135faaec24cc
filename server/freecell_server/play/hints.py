"""The `hint`, `outlook` and `par` requests."""

from dataclasses import asdict, dataclass
from functools import partial

import freecell_solver
from freecell_engine import Board, apply_move, deal
from freecell_protocol.errors import Confirm, Forbidden, GameOver
from freecell_protocol.solving import GetHint, GetOutlook, GetPar, Hint, Outlook, Par
from freecell_server.access.helping import charge_for_help, check_help
from freecell_server.access.viewing import require_cards, require_own, view_of
from freecell_server.arena import Arena
from freecell_server.deals.daily import daily_deal
from freecell_server.deals.par import known_par, par_of
from freecell_server.games.record import GameRecord
from freecell_server.games.timeline import Timeline
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Later, Session

HINTS = Allowance("hints", 120, MINUTE_MS, "That is a lot of hints. Try again in a moment")
OUTLOOKS = Allowance("outlooks", 300, MINUTE_MS, "Too many questions. Try again in a moment")
NEW_PARS = Allowance("pars", 30, MINUTE_MS, "Too many new deals. Try again in a moment")

_OUTLOOK_BUDGET = freecell_solver.Budget(seconds=0.3)


@dataclass(frozen=True, slots=True)
class Question:
    """A game as it stood when its player asked for help."""

    player: Player
    record: GameRecord
    ranked: bool
    seq: int
    #: The positions that undo leads back through, and last the present one.
    history: tuple[Board, ...]


def install(arena: Arena) -> None:
    arena.features.update(("hints", "par"))
    arena.requests.on(GetHint, partial(get_hint, arena))
    arena.requests.on(GetOutlook, partial(get_outlook, arena))
    arena.requests.on(GetPar, partial(get_par, arena))
    arena.routes.api["/api/par"] = partial(par_route, arena)


async def get_hint(arena: Arena, session: Session, request: GetHint) -> Later:
    question = await _ask(arena, session.player, request.game, HINTS)
    if question.ranked and question.record.terms.help == "confirm" and not request.unrank:
        raise Confirm("A hint gives up your ranked attempt at this daily")
    return Later(_hint(arena, question))


async def get_outlook(arena: Arena, session: Session, request: GetOutlook) -> Later:
    question = await _ask(arena, session.player, request.game, OUTLOOKS)
    if question.ranked and not request.unrank:
        raise Confirm("Knowing whether the game can still be won makes it unranked")
    return Later(_outlook(arena, question))


async def get_par(arena: Arena, session: Session, request: GetPar) -> Later:
    return Later(_par(arena, session.player, session.player.id, request))


async def par_route(arena: Arena, request: HttpRequest) -> Par:
    """A verdict, par and grade. Takes `variant`, `cells`, and `deal`, `daily` or `game`."""
    return await _par(arena, None, request.address, request.read(GetPar))


async def _ask(arena: Arena, player: Player, game_id: str, allowance: Allowance) -> Question:
    arena.solver.hints.check_room(player.id)
    await arena.allowances.spend(allowance, player.id)
    async with arena.tables.open(game_id) as table:
        live = table.game
        require_own(player, live.record)
        if live.record.terms.help == "forbidden":
            raise Forbidden(f"There are no hints in a {' '.join(live.record.terms.contests)}")
        if live.over:
            raise GameOver("This game is over")
        is_ahead = len(live.timeline.entries) > live.seq + 1  # by an action not yet stored
        game = (Timeline(live.record.start(), live.log) if is_ahead else live.timeline).game
        question = Question(player, live.record, live.ranked, live.seq, (*game.history, game.board))
    await check_help(arena, player, question.record, game.board)
    return question


async def _hint(arena: Arena, question: Question) -> Hint:
    search = partial(freecell_solver.hint, question.history)
    hint = await arena.solver.hints.run(search, question.player.id)
    # The engine, not the solver, has the last word on what is legal.
    move = apply_move(question.history[-1], hint.move).move if hint.move else None
    ranked = await _pay(arena, question, helped=bool(move) or hint.verdict != "unknown")
    return Hint(**asdict(hint) | {"move": move}, seq=question.seq, ranked=ranked)


async def _outlook(arena: Arena, question: Question) -> Outlook:
    solve = partial(freecell_solver.solve, question.history[-1], _OUTLOOK_BUDGET)
    verdict = (await arena.solver.hints.run(solve, question.player.id)).verdict
    ranked = await _pay(arena, question, helped=verdict != "unknown")
    return Outlook(verdict=verdict, seq=question.seq, ranked=ranked)


async def _pay(arena: Arena, question: Question, *, helped: bool) -> bool:
    """Take the ranking that an answer costs, before it is sent. Returns whether any is left."""
    if not helped:
        return question.ranked
    record = question.record
    await charge_for_help(arena, question.player, record, question.history[-1])
    if not await arena.games.unrank(record.id):
        raise GameOver("This game is over")
    return False


async def _par(arena: Arena, viewer: Player | None, asker: str, request: GetPar) -> Par:
    if request.game is None:
        number = request.deal or await daily_deal(arena, request.variant, arena.today())
        return await _rated(arena, asker, deal(number, request.variant, request.cells))
    game = await arena.games.get(request.game)
    start = game.record.start()
    if game.record.position is None:
        await view_of(arena, viewer, game)
        return await _rated(arena, asker, start)
    # A verdict on a position from the middle of a game is help with that game.
    if viewer is None:
        raise Forbidden("Only a player can ask about a pasted position")
    await require_cards(arena, viewer, game)
    await check_help(arena, viewer, game.record)
    par = await _rated(arena, asker, start)
    await charge_for_help(arena, viewer, game.record)
    return par


async def _rated(arena: Arena, asker: str, start: Board) -> Par:
    if par := await known_par(arena, start):
        return par
    arena.solver.par.check_room(asker)
    await arena.allowances.spend(NEW_PARS, asker)
    return await par_of(arena, start, asker)
