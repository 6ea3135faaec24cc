"""The `hint`, `outlook` and `par` requests."""

from dataclasses import asdict, dataclass
from functools import partial

import freecell_solver
from freecell_engine import Board, apply_move, deal
from freecell_protocol.errors import Confirm, Conflict, Forbidden, GameOver
from freecell_protocol.solving import GetHint, GetOutlook, GetPar, Hint, Outlook, Par
from freecell_server.access.helping import charge_for_help, check_help
from freecell_server.access.viewing import require_cards, require_own, view_of
from freecell_server.arena import Arena
from freecell_server.deals.daily import daily_deal
from freecell_server.deals.par import known_par, par_of
from freecell_server.games.record import GameRecord
from freecell_server.games.timeline import GAME_OVER, IS_PAUSED, Timeline
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.transport.http import HttpRequest, reads
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Later, Session
from freecell_words import Phrase

_MANY_HINTS = Phrase("hint.too_many", "That is a lot of hints. Try again in a moment")
_MANY_OUTLOOKS = Phrase("outlook.too_many", "Too many questions. Try again in a moment")
_MANY_PARS = Phrase("par.too_many", "Too many new deals. Try again in a moment")
_HINT_UNRANKS = Phrase("hint.unranks", "A hint gives up your ranked attempt at this daily")
_OUTLOOK_UNRANKS = Phrase(
    "outlook.unranks", "Knowing whether the game can still be won makes it unranked"
)
_NO_HINTS = Phrase("hint.forbidden", "There are no hints in this contest")
_PLAYERS_ONLY = Phrase("par.players_only", "Only a player can ask about a pasted position")

HINTS = Allowance("hints", 120, MINUTE_MS, _MANY_HINTS())
OUTLOOKS = Allowance("outlooks", 300, MINUTE_MS, _MANY_OUTLOOKS())
NEW_PARS = Allowance("pars", 30, MINUTE_MS, _MANY_PARS())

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
    arena.requests.on(GetHint, partial(get_hint, arena))
    arena.requests.on(GetOutlook, partial(get_outlook, arena))
    arena.requests.on(GetPar, partial(get_par, arena))
    arena.routes.api["/api/par"] = partial(par_route, arena)


async def get_hint(arena: Arena, session: Session, request: GetHint) -> Later:
    question = await _ask(arena, session.player, request.game, HINTS)
    if question.ranked and question.record.terms.help == "confirm" and not request.unrank:
        raise Confirm(_HINT_UNRANKS())
    return Later(_hint(arena, session, question))


async def get_outlook(arena: Arena, session: Session, request: GetOutlook) -> Later:
    question = await _ask(arena, session.player, request.game, OUTLOOKS)
    if question.ranked and not request.unrank:
        raise Confirm(_OUTLOOK_UNRANKS())
    return Later(_outlook(arena, session, question))


async def get_par(arena: Arena, session: Session, request: GetPar) -> Later:
    return Later(_par(arena, session.player, session.player.id, request))


@reads(GetPar)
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
            raise Forbidden(_NO_HINTS())
        if live.over:
            raise GameOver(GAME_OVER())
        if live.last.paused:
            raise Conflict(IS_PAUSED())
        is_ahead = len(live.timeline.entries) > live.seq + 1  # by an action not yet stored
        game = (Timeline(live.record.start(), live.log) if is_ahead else live.timeline).game
        question = Question(player, live.record, live.ranked, live.seq, (*game.history, game.board))
    await check_help(arena, player, question.record, game.board)
    return question


async def _hint(arena: Arena, session: Session, question: Question) -> Hint:
    if await _is_lost_from_the_deal(arena, question):
        hint = freecell_solver.Hint("unwinnable", None, None)
    else:
        search = partial(freecell_solver.hint, question.history)
        hint = await arena.solver.hints.run(search, question.player.id)
    is_help = bool(hint.move) or hint.verdict != "unknown"
    is_charged = is_help and await _charge(arena, session, question)
    if not is_charged:
        hint = freecell_solver.Hint("unknown", None, None)
    # The engine, not the solver, has the last word on what is legal.
    move = apply_move(question.history[-1], hint.move).move if hint.move else None
    ranked = question.ranked and not is_charged
    return Hint(**asdict(hint) | {"move": move}, seq=question.seq, ranked=ranked)


async def _outlook(arena: Arena, session: Session, question: Question) -> Outlook:
    verdict = "unwinnable"
    if not await _is_lost_from_the_deal(arena, question):
        solve = partial(freecell_solver.solve, question.history[-1], _OUTLOOK_BUDGET)
        verdict = (await arena.solver.hints.run(solve, question.player.id)).verdict
    if verdict != "unknown" and await _charge(arena, session, question):
        return Outlook(verdict=verdict, seq=question.seq, ranked=False)
    return Outlook(verdict="unknown", seq=question.seq, ranked=question.ranked)


async def _is_lost_from_the_deal(arena: Arena, question: Question) -> bool:
    """Proving it again can take longer than a hint may, above all on a busy server."""
    par = await known_par(arena, question.record.start())
    return par is not None and par.verdict == "unwinnable"


async def _charge(arena: Arena, session: Session, question: Question) -> bool:
    """Take the ranking that an answer costs, just before it is sent.

    False if the answer would be of no use, since the asker has gone or has played on. It must then
    be withheld.
    """
    record = question.record
    async with arena.tables.open(record.id) as table:
        if table.game.over:
            raise GameOver(GAME_OVER())
        if not session.is_open or table.game.seq != question.seq:
            return False
    await charge_for_help(arena, question.player, record, question.history[-1])
    if not await arena.games.unrank(record.id, helped=True):
        raise GameOver(GAME_OVER())
    return True


async def _par(arena: Arena, viewer: Player | None, asker: str, request: GetPar) -> Par:
    if request.game is None:
        number = request.deal or await daily_deal(arena, request.variant, arena.today())
        return await _par_within_allowance(
            arena, asker, deal(number, request.variant, request.cells)
        )
    game = await arena.games.get(request.game)
    start = game.record.start()
    if game.record.position is None:
        await view_of(arena, viewer, game)
        return await _par_within_allowance(arena, asker, start)
    # A verdict on a position from the middle of a game is help with that game.
    if viewer is None:
        raise Forbidden(_PLAYERS_ONLY())
    await require_cards(arena, viewer, game)
    await check_help(arena, viewer, game.record)
    par = await _par_within_allowance(arena, asker, start)
    await charge_for_help(arena, viewer, game.record)
    return par


async def _par_within_allowance(arena: Arena, asker: str, start: Board) -> Par:
    if par := await known_par(arena, start):
        return par
    arena.solver.par.check_room(asker)
    await arena.allowances.spend(NEW_PARS, asker)
    return await par_of(arena, start, asker)
