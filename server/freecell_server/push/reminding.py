"""The job that reminds a player, at their own hour, on a day without a game."""

from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.push import delivery, rules, storage
from freecell_server.runtime.calendar import Calendar
from freecell_server.social.outbox.rules import Post
from freecell_server.store.keys.tags import HOUR_MS

REMIND_JOB = "push-reminder"
#: One that an outage or a sleeping phone has held up for longer is left out.
_LATEST_MS = HOUR_MS
_GAMES_LOOKED_AT = 5


async def remind(arena: Arena, player_id: str) -> int | None:
    recipient, player = await storage.find(arena, player_id), await arena.players.get(player_id)
    reminder, now_ms = recipient.reminder, arena.clock.now()
    if reminder is None or player is None or not recipient.subscriptions:
        return None
    if now_ms < reminder.due_ms:
        return reminder.due_ms
    calendar, until_ms = Calendar(reminder.zone), reminder.due_ms + _LATEST_MS
    day, played_ms = calendar.day_at(now_ms), await _last_played_ms(arena, player)
    is_wanted = now_ms < until_ms and played_ms < calendar.begins_ms(day)
    visited_ms = max(played_ms, await arena.players.last_seen_ms(player_id) or 0)
    after = rules.after_reminder(reminder, now_ms, visited_ms=visited_ms, sent=is_wanted)
    if is_wanted and after:
        await delivery.push(arena, player_id, Post(kind="reminder", subject=day, until_ms=until_ms))
    recipient = await storage.change(
        arena, player_id, lambda one: one.but(reminder=after) if one.reminder == reminder else one
    )
    return recipient.reminder.due_ms if recipient.reminder else None


async def _last_played_ms(arena: Arena, player: Player) -> int:
    """When their latest game began: one that merely expires today was not played today."""
    records = await arena.games.open_games(*player.ids)
    for _, game_id in await arena.archive.latest(player.ids, None, _GAMES_LOOKED_AT):
        if game := await arena.games.find(game_id):
            records.append(game.record)
    return max((record.started_ms for record in records), default=0)
