"""A duel's part of the tournament's job: ending it, and telling its players how it stands."""

from freecell_server.access.friendships import is_blocked
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import rules as tournament_rules
from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.duels import rules, scores
from freecell_server.contests.tournaments.reading import Reading, read_standings
from freecell_server.contests.tournaments.standings import Row
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.inbox import posting
from freecell_server.store.keys import tournaments as keys
from freecell_words import Phrase, Text

WAITS, ENDED = "duel", "duel_result"

CHALLENGED = Phrase(
    "duel.challenged",
    "{name} challenges you to a duel of {count} deal",
    plural="{name} challenges you to a duel of {count} deals",
)
YOUR_TURN = Phrase("duel.your_turn", "{name} has played. It is your turn in the duel")
WON = Phrase("duel.won", "You won your duel with {name}, {points} to {other}")
LOST = Phrase("duel.lost", "{name} won your duel, {other} to {points}")
DRAWN = Phrase("duel.drawn", "Your duel with {name} is a draw")
DECLINED = Phrase("duel.declined", "{name} declined your duel")
UNPLAYED = Phrase("duel.unplayed", "{name} did not play in time, so your duel counts for nobody")


async def advance(arena: Arena, duel: Tournament) -> Tournament:
    reading = await read_standings(arena, await storage.get_tournament(arena, duel.id))
    rows, now_ms = reading.rows, arena.clock.now()
    if len(rows) == 2 and await is_blocked(arena, rows[0].player, rows[1].player):
        return tournament_rules.cancel(duel, now_ms)
    after = rules.advance(duel, rows, now_ms)
    if after == duel:
        for own, other in (rows, rows[::-1]):
            await _tell(arena, duel, WAITS, own, other, _turn_text(duel, own, other))
        await announce(arena, duel)
    return after


async def conclude(arena: Arena, reading: Reading) -> None:
    """Count the result and tell both players. It runs again after each ruling."""
    duel, rows = reading.stored.tournament, reading.rows
    await scores.record(arena, reading)
    for player_id in duel.duellists:
        await posting.withdraw(arena, player_id, WAITS, duel.id)
    for own, other in (rows, rows[::-1]) if len(rows) == 2 else ():
        await _tell(arena, duel, ENDED, own, other, _result_text(reading, own, other))
    await announce(arena, duel)


async def announce(arena: Arena, duel: Tournament) -> None:
    for player_id in duel.duellists:
        await arena.store.publish(keys.duels_channel(player_id), b"")


async def _tell(
    arena: Arena, duel: Tournament, kind: str, own: Row, other: Row, text: Text | None
) -> None:
    if text is None:
        return await posting.withdraw(arena, own.player.id, kind, duel.id)
    at_ms, until_ms = (duel.ends_ms, None) if kind == ENDED else (None, duel.ends_ms)
    link = f"/tournament/{duel.id}"
    return await posting.post(
        arena,
        own.player.id,
        kind,
        duel.id,
        text,
        link,
        about=other.player,
        at_ms=at_ms,
        until_ms=until_ms,
    )


def _turn_text(duel: Tournament, own: Row, other: Row) -> Text | None:
    if not rules.has_to_play(duel, own):
        return None
    if own.player.id == duel.against and not any(own.entries):
        return CHALLENGED(name=other.player.name, count=duel.deals)
    return None if rules.has_to_play(duel, other) else YOUR_TURN(name=other.player.name)


def _result_text(reading: Reading, own: Row, other: Row) -> Text | None:
    duel, name = reading.stored.tournament, other.player.name
    if duel.cause == "declined":
        return DECLINED(name=name) if own.player.id == duel.host else None
    if duel.cause == "unplayed":
        return UNPLAYED(name=name) if any(own.entries) else None
    winner = rules.winner_of(duel, reading.rows)
    if winner == rules.DRAW:
        return DRAWN(name=name)
    result = WON if winner == own.player.id else LOST
    return result(name=name, points=own.points, other=other.points) if winner else None
