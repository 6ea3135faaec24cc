"""A player's tournaments in a merge, a deletion and the data download, and a closed club's."""

import asyncio
from functools import partial

from freecell_server.access.attempts import erase_attempts
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import rules, storage
from freecell_server.contests.tournaments.conductor import take_out
from freecell_server.contests.tournaments.describing import title
from freecell_server.contests.tournaments.duels import scores
from freecell_server.contests.tournaments.games import secret_of_deal, sheet_of
from freecell_server.contests.tournaments.listing import find_all, open_tournaments
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.players.player import Player
from freecell_words import Phrase, Text

BOTH_PLAYED = Phrase(
    "tournament.merge_cost",
    "Both have played in {tournament}. On each deal, only the earlier game will count.",
)
ONE_REMOVED = Phrase(
    "tournament.merge_removal",
    "One of the two was removed from {tournament}, so merging takes the other out of it.",
)


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    for tournament in await _tournaments_of(arena, guest.id):
        owner = storage.list_of(tournament, account.id)
        if tournament.phase != "finished":
            await storage.list_as_open(arena, tournament, [owner])
        await scores.erase(arena, tournament)  # its job counts it anew
        merged = await storage.change_tournament(
            arena,
            tournament.id,
            lambda one: rules.take_over(one, guest, account, arena.clock.now()),
        )
        if merged.is_over and not merged.cancelled:
            await storage.list_as_past(arena, merged, [owner])
        await _renew_places(arena, merged)


async def erase(arena: Arena, player: Player) -> None:
    if await arena.players.get(player.id) is None:  # deleted, and not merged
        for tournament in await _tournaments_of(arena, player.id):
            await scores.erase(arena, tournament)
            entries = await storage.entries_of(arena, tournament, player.ids)
            await storage.enter(arena, tournament.id, dict.fromkeys(entries, storage.GONE))
            if tournament.format == "anytime":
                secrets = [secret_of_deal(tournament, n + 1) for n in range(tournament.deals)]
                await asyncio.gather(*(erase_attempts(arena, id_, secrets) for id_ in player.ids))
            await storage.change_tournament(
                arena, tournament.id, lambda one: rules.forget(one, player.ids, arena.clock.now())
            )
            await _renew_places(arena, tournament)
    await storage.erase_lists(arena, player.id)


async def merge_costs(arena: Arena, guest: Player, account: Player) -> list[Text]:
    costs, ids = [], {*guest.ids, *account.ids}
    for tournament in await _tournaments_of(arena, guest.id):
        if tournament.cancelled:
            continue
        sheets = [await sheet_of(arena, tournament, one) for one in (guest, account)]
        is_entered = any(one.player in ids for one in tournament.entrants)
        if is_entered and not ids.isdisjoint(tournament.removed):
            costs.append(ONE_REMOVED(tournament=title(tournament)))
        elif any(all(pair) for pair in zip(*sheets, strict=True)):
            costs.append(BOTH_PLAYED(tournament=title(tournament)))
    return costs


async def leave_club(arena: Arena, club_id: str, player_id: str) -> None:
    """A club's tournament ranks only its members."""
    ids = await arena.players.ids_of(player_id)
    for tournament in await open_tournaments(arena, club_id):
        rule = partial(rules.without_outsiders, player_ids=ids)
        await take_out(arena, await storage.change_tournament(arena, tournament.id, rule), ids)


async def leave_closed_club(arena: Arena, club_id: str) -> None:
    for tournament in await _tournaments_of(arena, club_id):
        await storage.change_tournament(
            arena, tournament.id, lambda one: rules.lose_club(one, arena.clock.now())
        )
    await storage.erase_lists(arena, club_id)


async def export(arena: Arena, player: Player) -> list[dict[str, object]]:
    lines: list[dict[str, object]] = []
    for tournament in await _tournaments_of(arena, player.id):
        rank, points = (await storage.places_of(arena, tournament.id)).get(player.id, (None, None))
        entries = await storage.entries_of(arena, tournament, player.ids)
        lines.append(
            {
                "id": tournament.id,
                "name": str(title(tournament)),
                "starts_ms": tournament.starts_ms,
                "hosted": tournament.host in player.ids,
                "rank": rank,
                "points": points,
                "games": [entry.game for entry in entries.values()],
            }
        )
    return lines


async def _tournaments_of(arena: Arena, owner: str) -> list[Tournament]:
    ids = []
    for one in (owner, storage.duels_of(owner)):
        ids += [*await storage.open_ids(arena, one), *await storage.past_ids(arena, one)]
    return await find_all(arena, list(dict.fromkeys(ids)))


async def _renew_places(arena: Arena, tournament: Tournament) -> None:
    if tournament.is_over:
        await arena.jobs.schedule(storage.TOURNAMENT_JOB, tournament.id)
