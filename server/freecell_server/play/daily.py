"""Starting today's daily."""

from freecell_server.access.attempts import attempt_of
from freecell_server.arena import Arena
from freecell_server.deals.daily import daily_contest, daily_deal, daily_secret
from freecell_server.games.record import GameRecord, Terms
from freecell_server.games.storage import AlreadyAttempted
from freecell_server.play import starting
from freecell_server.players.player import Player


async def start_daily(arena: Arena, player: Player, game_id: str, variant: str) -> str:
    """Begin the ranked attempt, return it while it is played, and give practice afterwards."""
    day = arena.today()
    secret = daily_secret(arena, variant, day)
    record = GameRecord(
        id=game_id,
        player=player.id,
        variant=variant,
        terms=Terms(contests=daily_contest(variant, day), help="confirm"),
        origin="daily",
        deal=await daily_deal(arena, variant, day),
        day=day,
        secret=secret,
        started_ms=arena.clock.now(),
        deadline_ms=secret.until_ms,
    )
    try:
        await starting.create_game(arena, record, ranked=True, as_attempt=True)
    except AlreadyAttempted:
        attempt = await attempt_of(arena, player, secret.id)
        first = await arena.games.find(attempt.game) if attempt.game else None
        if first and not first.over:
            return first.record.id
        await arena.allowances.spend(starting.NEW_GAMES, player.id)
        practice = record.model_copy(update={"terms": Terms()})
        await starting.create_game(arena, practice, ranked=False)
    return game_id
