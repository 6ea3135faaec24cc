"""Starting a daily: today's, or one that was missed."""

from freecell_protocol.errors import NotFound
from freecell_server.access.attempts import attempt_of
from freecell_server.access.secret_deals import open_secret
from freecell_server.arena import Arena
from freecell_server.deals.daily import (
    NOT_BEGUN,
    daily_contest,
    daily_deal,
    daily_secret,
    drawn_deal,
)
from freecell_server.games.record import GameRecord, Secret, Terms
from freecell_server.games.storage import AlreadyAttempted
from freecell_server.play import starting
from freecell_server.players.player import Player
from freecell_server.store.keys.games import PRACTICE_LIFETIME_MS
from freecell_words import Phrase

_NO_DEAL = Phrase("day.no_deal", "That day had no deal")


async def start_daily(
    arena: Arena, player: Player, game_id: str, variant: str, day: str | None
) -> str:
    """Begin today's ranked attempt, return an attempt while it is played, or else give practice."""
    today = arena.today()
    if day and day != today:
        return await _start_late(arena, player, game_id, variant, day)
    secret = daily_secret(arena, variant, today)
    record = GameRecord(
        id=game_id,
        player=player.id,
        variant=variant,
        terms=Terms(contests=daily_contest(variant, today), help="confirm"),
        origin="daily",
        deal=await daily_deal(arena, variant, today),
        day=today,
        secret=secret,
        started_ms=arena.clock.now(),
        deadline_ms=secret.until_ms,
    )
    try:
        await starting.create_game(arena, record, ranked=True, as_attempt=True)
    except AlreadyAttempted:
        if unfinished := await _unfinished_attempt(arena, player, secret):
            return unfinished
        await _start_practice(arena, record.but(terms=Terms()))
    return game_id


async def _start_late(arena: Arena, player: Player, game_id: str, variant: str, day: str) -> str:
    if day > arena.today():  # tomorrow's deal is drawn ahead of time
        raise NotFound(NOT_BEGUN())
    number = await drawn_deal(arena, variant, day)
    if number is None:
        raise NotFound(_NO_DEAL())
    # Yesterday's is still secret for an hour, while attempts at it are finished.
    secret = open_secret(arena, daily_secret(arena, variant, day))
    if secret and (unfinished := await _unfinished_attempt(arena, player, secret)):
        return unfinished
    now_ms = arena.clock.now()
    record = GameRecord(
        id=game_id,
        player=player.id,
        variant=variant,
        terms=Terms(),
        origin="daily",
        deal=number,
        day=day,
        secret=secret,
        started_ms=now_ms,
        deadline_ms=now_ms + PRACTICE_LIFETIME_MS,
    )
    await _start_practice(arena, record)
    return game_id


async def _unfinished_attempt(arena: Arena, player: Player, secret: Secret) -> str | None:
    attempt = await attempt_of(arena, player, secret.id)
    game = await arena.games.find(attempt.game) if attempt.game else None
    return game.record.id if game and not game.over else None


async def _start_practice(arena: Arena, record: GameRecord) -> None:
    await arena.allowances.spend(starting.NEW_GAMES, record.player)
    await starting.create_game(arena, record, ranked=False)
