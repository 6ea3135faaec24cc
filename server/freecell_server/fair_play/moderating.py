"""The `moderation.` requests. Each is registered through the one check of who asks."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from freecell_protocol import moderation as protocol
from freecell_protocol.base import Message, Request
from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.games import Layout, Log
from freecell_protocol.session import Ok
from freecell_server.access.viewing import view_of
from freecell_server.accounts.credentials import own_record
from freecell_server.arena import Arena
from freecell_server.fair_play import cases, rulings, rushes, storage, waiting
from freecell_server.fair_play.cases import Case
from freecell_server.games.describing import View, describe, timed_actions
from freecell_server.games.result import Result
from freecell_server.players.directory import NO_SUCH_PLAYER
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY = Phrase("moderation.too_many", "That is a lot at once. Try again in a moment")
_HIDDEN = Phrase(
    "moderation.cards_hidden", "These cards are hidden from you for now, as from any player"
)

REQUESTS = Allowance("moderation", 240, MINUTE_MS, _TOO_MANY())

_Request = TypeVar("_Request", bound=Request[Any])


def install(arena: Arena) -> None:
    def on(
        kind: type[_Request], answer: Callable[[Arena, Session, _Request], Awaitable[Message]]
    ) -> None:
        arena.requests.on(kind, partial(_for_moderators, answer, arena))

    arena.hooks.starting.append(partial(waiting.keep_metric, arena))
    on(protocol.GetModerationQueue, get_queue)
    on(protocol.GetResultCase, get_result_case)
    on(protocol.GetPlayerCase, get_player_case)
    on(protocol.GetCaseReplay, get_replay)
    on(protocol.GetModerationLog, get_log)
    on(protocol.WatchModerationQueue, watch)
    on(protocol.UnwatchModerationQueue, unwatch)
    on(protocol.ClearResult, clear)
    on(protocol.RemoveResult, remove)
    on(protocol.Ban, ban)
    on(protocol.Unban, unban)
    on(protocol.RenamePlayer, rename_player)
    on(protocol.DismissReports, dismiss)
    on(protocol.RenameAnyClub, rename_club)
    on(protocol.CloseAnyClub, close_club)


async def _for_moderators(
    answer: Callable[[Arena, Session, _Request], Awaitable[Message]],
    arena: Arena,
    session: Session,
    request: _Request,
) -> Message:
    """Asks Redis each time, so that a sign-out, a ban or a dismissal takes effect at once."""
    session.identity = (await own_record(arena, session)).player
    if not session.player.moderator:
        raise Forbidden(waiting.MODERATORS_ONLY())
    await arena.allowances.spend(REQUESTS, session.player.id)
    return await answer(arena, session, request)


async def get_queue(
    arena: Arena, session: Session, request: protocol.GetModerationQueue
) -> protocol.ModerationQueue:
    found, total = await cases.open_cases(arena, request.of, request.limit, request.offset)
    described = await asyncio.gather(*(_describe(arena, session.player, one) for one in found))
    return protocol.ModerationQueue(total=total, cases=described)


async def get_result_case(
    arena: Arena, session: Session, request: protocol.GetResultCase
) -> protocol.Case:
    return await _result_case(arena, session.player, request.game)


async def get_player_case(
    arena: Arena, session: Session, request: protocol.GetPlayerCase
) -> protocol.Case:
    player = await rulings.find_player(arena, request.player)
    return await _player_case(arena, session.player, player)


async def get_replay(
    arena: Arena, session: Session, request: protocol.GetCaseReplay
) -> protocol.CaseReplay:
    case = await cases.result_case(arena, request.game)
    if case is None or case.result is None:
        raise NotFound(rulings.NO_SUCH_RESULT())
    game, view = case.result.game, await _view(arena, session.player, case, case.result)
    if not view.cards:
        raise Forbidden(_HIDDEN())
    log = Log(
        game=request.game,
        variant=game.record.variant,
        start=Layout.of(game.record.start()),
        actions=await timed_actions(game.log),
    )
    return protocol.CaseReplay(game=describe(game, case.player, view, arena.clock.now()), log=log)


async def get_log(
    arena: Arena, session: Session, request: protocol.GetModerationLog
) -> protocol.ModerationLog:
    done = await storage.latest_rulings(arena.store, request.limit, request.offset)
    players = await arena.players.get_many(
        id_ for one in done for id_ in (one.player, one.by) if id_
    )
    names: dict[str | None, str] = {id_: player.name for id_, player in players.items()}
    logged = [
        protocol.LoggedRuling(
            **dict(one) | {"note": one.english_note, "note_text": one.note},
            name=names.get(one.player),
            by_name=names.get(one.by),
        )
        for one in reversed(done)
    ]
    return protocol.ModerationLog(total=await storage.ruling_count(arena.store), rulings=logged)


async def watch(arena: Arena, session: Session, request: protocol.WatchModerationQueue) -> Message:
    return await waiting.watch(arena, session)


async def unwatch(arena: Arena, session: Session, request: protocol.UnwatchModerationQueue) -> Ok:
    session.drop(waiting.INTEREST)
    return Ok()


async def clear(arena: Arena, session: Session, request: protocol.ClearResult) -> protocol.Case:
    await rulings.rule_on_game(arena, request.game, "counted", by=session.player)
    return await _result_case(arena, session.player, request.game)


async def remove(arena: Arena, session: Session, request: protocol.RemoveResult) -> protocol.Case:
    await rulings.rule_on_game(arena, request.game, "removed", request.reason, session.player)
    return await _result_case(arena, session.player, request.game)


async def ban(arena: Arena, session: Session, request: protocol.Ban) -> protocol.Case:
    player = await rulings.ban(arena, request.player, request.reason, session.player)
    return await _player_case(arena, session.player, player)


async def unban(arena: Arena, session: Session, request: protocol.Unban) -> protocol.Case:
    player = await rulings.unban(arena, request.player, session.player)
    return await _player_case(arena, session.player, player)


async def rename_player(
    arena: Arena, session: Session, request: protocol.RenamePlayer
) -> protocol.Case:
    player = await rulings.rename_player(arena, request.player, request.name, session.player)
    return await _player_case(arena, session.player, player)


async def dismiss(
    arena: Arena, session: Session, request: protocol.DismissReports
) -> protocol.Case:
    player = await rulings.dismiss(arena, request.player, session.player)
    return await _player_case(arena, session.player, player)


async def rename_club(arena: Arena, session: Session, request: protocol.RenameAnyClub) -> Ok:
    await rulings.rename_club(arena, request.club, request.name, session.player)
    return Ok()


async def close_club(arena: Arena, session: Session, request: protocol.CloseAnyClub) -> Ok:
    await rulings.close_club(arena, request.club, session.player)
    return Ok()


async def _result_case(arena: Arena, moderator: Player, game_id: str) -> protocol.Case:
    if case := await cases.result_case(arena, game_id):
        return await _describe(arena, moderator, case)
    raise NotFound(rulings.NO_SUCH_RESULT())


async def _player_case(arena: Arena, moderator: Player, player: Player) -> protocol.Case:
    if case := await cases.player_case(arena, player.id):
        return await _describe(arena, moderator, case)
    raise NotFound(NO_SUCH_PLAYER())


async def _describe(arena: Arena, moderator: Player, case: Case) -> protocol.Case:
    record, is_own = await arena.players.record(case.player.id), _is_own(moderator, case)
    result = None
    if case.result:
        result = await _describe_result(arena, moderator, case, case.result)
    elif case.rush:
        result = rushes.describe(case.subject[1], case.rush, with_evidence=not is_own)
    return protocol.Case(
        player=case.player.id,
        name=case.player.name,
        bot=case.player.bot,
        banned=case.player.banned,
        ban_reason=record.ban_reason,
        moderator=bool(record.moderator),
        created_ms=int(record.created_ms or 0),
        result=result,
        reports={} if is_own else case.reports,
        waiting=await storage.is_queued(arena.store, *case.subject),
        own=is_own,
    )


async def _describe_result(
    arena: Arena, moderator: Player, case: Case, result: Result
) -> protocol.CaseResult:
    record, standing = result.record, result.standing
    sees_cards = (await _view(arena, moderator, case, result)).cards
    withheld = {rulings.CLEARED_BY} if sees_cards else {rulings.CLEARED_BY, "par"}
    evidence = {name: one for name, one in standing.evidence.items() if name not in withheld}
    return protocol.CaseResult(
        game=record.id,
        variant=record.variant,
        origin="gauntlet" if "gauntlet" in record.terms.contests else record.origin,
        day=record.day,
        status=result.game.last.status,
        moves=result.moves,
        elapsed_ms=result.elapsed_ms,
        finished_ms=result.finished_ms,
        standing=standing.state,
        reason=standing.english_reason,
        reason_text=standing.reason,
        evidence={} if _is_own(moderator, case) else evidence,
        replay=sees_cards,
    )


def _is_own(moderator: Player, case: Case) -> bool:
    return case.player.id == moderator.id and not moderator.owner


async def _view(arena: Arena, moderator: Player, case: Case, result: Result) -> View:
    """What any player may see, except that privacy does not hide a game that is in doubt."""
    is_in_doubt = bool(case.reports or result.standing.evidence or result.standing.reason)
    try:
        return await view_of(arena, moderator, result.game, moderating=is_in_doubt)
    except Forbidden:
        return View(cards=False, number=False)
