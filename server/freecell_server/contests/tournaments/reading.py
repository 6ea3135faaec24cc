"""A tournament's standings, worked out once for all who ask while nothing changes."""

from dataclasses import dataclass, field
from functools import cached_property, partial

from cachetools import LRUCache

from freecell_protocol.tournaments import Entrant as EntrantInfo
from freecell_protocol.tournaments import FastestWin
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.standings import Entries, Row, has_held_win, standings
from freecell_server.contests.tournaments.storage import StoredTournament
from freecell_server.contests.tournaments.tournament import Entrant
from freecell_server.players.player import Player
from freecell_server.results.points import MOST_POINTS

_MOST_KEPT = 32


@dataclass
class Reading:
    stored: StoredTournament
    entries: Entries
    #: By the id that the tournament knows. Those who are deleted are left out.
    players: dict[str, Player]
    rows: list[Row]
    #: Each player's place in `rows`.
    index: dict[str, int]
    #: The deals' numbers, from the finish.
    numbers: list[int | None]
    #: The players who have been renamed, banned, merged or deleted since.
    outdated: set[str] = field(default_factory=set)
    #: By player: the latest row that viewers were told of, and what it was made from. It passes
    #: from reading to reading, since snapshots that share a row are quick to compare.
    described: dict[str, tuple[object, EntrantInfo]] = field(default_factory=dict)

    @cached_property
    def fastest(self) -> list[FastestWin | None]:
        """Each deal's fastest win: a person's, or a bot's if no person has won it."""
        wins: list[FastestWin | None] = [None] * self.stored.tournament.deals
        for row in sorted(self.rows, key=lambda row: row.player.bot):
            for at, entry in enumerate(row.entries if row.points else ()):
                if entry and row.scores[at] == MOST_POINTS and not wins[at]:
                    name, bot, ms = row.player.name, row.player.bot, entry.elapsed_ms
                    wins[at] = FastestWin(name=name, bot=bot, game=entry.game, elapsed_ms=ms)
        return wins

    @cached_property
    def held(self) -> bool:
        return has_held_win(self.rows)

    @cached_property
    def entrants(self) -> dict[str, Entrant]:
        """Those who have not withdrawn."""
        return {one.player: one for one in self.stored.tournament.entrants if not one.withdrawn}


class Readings:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._kept: LRUCache[str, Reading] = LRUCache(_MOST_KEPT)
        #: For each reading that is being made, the players who have changed meanwhile.
        self._changed_meanwhile: dict[object, set[str]] = {}

    async def start(self) -> None:
        await self._arena.players.on_announcement(self._player_changed)

    async def of(self, stored: StoredTournament) -> Reading:
        kept = self._kept.get(stored.tournament.id)
        if kept and kept.stored == stored and not kept.outdated:
            return kept
        work = partial(self._renew, stored, kept)
        return await self._arena.once.run(("standings", stored.tournament.id, *stored[1:]), work)

    async def _renew(self, stored: StoredTournament, kept: Reading | None) -> Reading:
        changed = self._changed_meanwhile[token := object()] = set()
        try:
            reading = await read_standings(self._arena, stored, kept)
        finally:
            del self._changed_meanwhile[token]
        reading.outdated = changed & reading.players.keys()
        self._kept[stored.tournament.id] = reading
        return reading

    def _player_changed(self, news: bytes | None) -> None:
        if news is None:
            self._kept.clear()
            return
        player_id = news.decode()
        for changed in self._changed_meanwhile.values():
            changed.add(player_id)
        for reading in self._kept.values():
            if player_id in reading.players:
                reading.outdated.add(player_id)


async def read_standings(
    arena: Arena, stored: StoredTournament, earlier: Reading | None = None
) -> Reading:
    """Reuses the players and entries of `earlier` that have not changed."""
    tournament = stored.tournament
    named = {tournament.host, *tournament.removed, *(one.player for one in tournament.entrants)}
    named |= {tournament.against} if tournament.against else set()
    known = earlier.players.keys() & named - earlier.outdated if earlier else set()
    players = {id_: earlier.players[id_] for id_ in known} if earlier else {}
    players |= await arena.players.get_many(named - known)
    if earlier and earlier.stored.stamp == stored.stamp:
        entries = earlier.entries
    else:
        entries = await storage.all_entries(arena, tournament.id)
    rows = standings(tournament, players, entries)
    index = {row.player.id: place for place, row in enumerate(rows)}
    numbers: list[int | None] = []
    if tournament.phase == "finished":
        played = {deal for _, deal in entries}
        drawn = enumerate(await storage.deal_numbers(arena, tournament), start=1)
        numbers = [number if deal in played else None for deal, number in drawn]
    described = earlier.described if earlier else {}
    return Reading(stored, entries, players, rows, index, numbers, described=described)
