"""Beginning a duel, and getting out of one."""

from freecell_protocol.errors import Conflict, Forbidden, Limit
from freecell_server.access.privacy import are_friends_or_clubmates
from freecell_server.arena import Arena
from freecell_server.contests.races.acting import resign
from freecell_server.contests.tournaments import games, storage
from freecell_server.contests.tournaments.duels import duelling, rules
from freecell_server.contests.tournaments.listing import MOST_OPEN, open_tournaments
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import HOUR_MS, derived_id
from freecell_server.transport.limits import Allowance
from freecell_words import Phrase

#: So that no one challenger fills another player's list.
MOST_AGAINST_ONE = 5

BANNED = Phrase("duel.banned", "A banned player cannot duel")
STRANGER = Phrase("duel.stranger", "Only a friend or a clubmate can be challenged to a duel")
MANY_SENT = Phrase("duel.many_sent", "You have begun many duels. Wait a while")
YOU_ARE_FULL = Phrase("duel.you_are_full", "You have {limit} unfinished duels, which is the most")
THEY_ARE_FULL = Phrase("duel.they_are_full", "{name} has too many unfinished duels")
PAIR_IS_FULL = Phrase(
    "duel.pair_is_full", "You have {limit} unfinished duels with {name}, which is the most"
)
NOT_YOURS = Phrase("duel.not_yours", "This is not a duel of yours")
NOT_OVER = Phrase("duel.not_over", "This duel is not over yet")
BEGUN = Phrase("duel.begun", "Play has begun, so this duel cannot be called off")

NEW_DUELS = Allowance("duels", 30, HOUR_MS, MANY_SENT())


async def challenge(arena: Arena, planned: Tournament, player: Player, against_id: str) -> None:
    other = await arena.players.require(against_id)
    if player.banned or other.banned:
        raise Forbidden(BANNED())
    if other.id == player.id or not await are_friends_or_clubmates(arena, player, other):
        raise Forbidden(STRANGER())
    await _check_room(arena, player, other)
    await arena.allowances.spend(NEW_DUELS, player.id)
    duel = rules.between(planned, player.id, other.id)
    await storage.add_tournament(arena, duel)
    # Its job does this too, but the invitation should be there by the time of the reply.
    await duelling.advance(arena, (await storage.get_tournament(arena, duel.id)).tournament)


async def rematch(arena: Arena, duel: Tournament, player: Player) -> str:
    """Returns the new duel's id."""
    if set(duel.duellists).isdisjoint(player.ids):
        raise Forbidden(NOT_YOURS())
    if not duel.is_over:
        raise Conflict(NOT_OVER())
    id_, now_ms = derived_id(duel.id, "rematch"), arena.clock.now()
    if not await storage.find_tournament(arena, id_):
        kept = duel.model_dump(include={"format", "deals", "variant", "grade", "cells"})
        planned = Tournament(**kept, id=id_, host=player.id, created_ms=now_ms, starts_ms=now_ms)
        await challenge(arena, planned, player, duel.opponent_of(player.ids))
    await storage.change_tournament(arena, duel.id, lambda one: one.but(next=id_))
    await duelling.announce(arena, duel)
    return id_


async def give_up(arena: Arena, duel: Tournament, player: Player) -> None:
    begun, now = await _who_has_begun(arena, duel), arena.clock.now
    duel = await storage.change_tournament(
        arena, duel.id, lambda one: rules.give_up(one, player.ids, begun, now())
    )
    if game_id := await games.unfinished_game(arena, duel, player):
        await resign(arena, game_id)
    await arena.jobs.schedule(storage.TOURNAMENT_JOB, duel.id)


async def check_withdrawal(arena: Arena, duel: Tournament) -> None:
    if not duel.is_over and await _who_has_begun(arena, duel):
        raise Conflict(BEGUN())


async def _who_has_begun(arena: Arena, duel: Tournament) -> set[str]:
    entries = await storage.all_entries(arena, duel.id)
    return {one.id for one in (await arena.players.get_many(id_ for id_, _ in entries)).values()}


async def _check_room(arena: Arena, player: Player, other: Player) -> None:
    own = await open_tournaments(arena, storage.duels_of(player.id))
    if len(own) >= MOST_OPEN:
        raise Limit(YOU_ARE_FULL(limit=MOST_OPEN))
    if sum(one.opponent_of(player.ids) == other.id for one in own) >= MOST_AGAINST_ONE:
        raise Limit(PAIR_IS_FULL(limit=MOST_AGAINST_ONE, name=other.name))
    if len(await open_tournaments(arena, storage.duels_of(other.id))) >= MOST_OPEN:
        raise Limit(THEY_ARE_FULL(name=other.name))
