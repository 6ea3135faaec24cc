"""Players, watchers, racers and entrants on the SDK, who write down what they are told."""

import asyncio
import random
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial

from freecell_protocol.games import Ack
from freecell_protocol.races import JoinRace
from freecell_sdk import ArenaError, Conflict, connect
from freecell_solver import solve
from tests.faults.pastimes import solve_puzzle
from tests.faults.seasons import close_by_reading

DEALS = (1, 2, 3)
PATIENCE_SECONDS = 90


@dataclass
class Told:
    players: dict = field(default_factory=dict)
    #: Game id -> player id.
    games: dict = field(default_factory=dict)
    #: (game id, seq, action), for all that a client was told is stored.
    actions: set = field(default_factory=set)
    #: (game id, seq) -> the times that `ack`s gave for it.
    times: dict = field(default_factory=dict)
    #: (handle, the seq at which it began, the seqs of its events).
    watchers: list = field(default_factory=list)
    races: dict = field(default_factory=dict)
    #: Tournament id -> the last that each of its entrants was told of it.
    tournaments: dict = field(default_factory=dict)
    #: Player id -> the last answer to each rated attempt.
    puzzles: dict = field(default_factory=dict)
    #: Two players' ids -> their duels' ids.
    duels: dict = field(default_factory=dict)
    #: All the players and duellists are in it.
    club: object = None
    #: Other clubs, whose season closes during the run.
    leagues: list = field(default_factory=list)
    tokens: dict = field(default_factory=dict)
    errors: list = field(default_factory=list)


@cache
def line_from(board):
    return solve(board).moves


class Crowd:
    def __init__(self, urls, seed):
        self.told = Told()
        self.going = True
        self._urls = urls
        self._chance = random.Random(seed)
        self._clients = []
        self._resting = []
        self._live = []
        self._readers = []

    async def gather(self, players, watchers, races, tournaments):
        """Connect everyone, and return their parts, which end once `going` is false."""
        parts = [(self._player, 1)] * players + [(self._watcher, 1)] * watchers
        parts += [(self._rated_racer, 1)] * 2 * races + [(self._racers, 3)] * races
        parts += [(self._live_entrants, 3), (self._anytime_entrants, 2)] * tournaments
        parts += [(partial(solve_puzzle, self.told), 1), (self._duellists, 2)] * tournaments
        groups = [(part, [await self._join() for _ in range(size)]) for part, size in parts]
        self._readers = [await self._join(first=url) for url in self._urls]
        in_club = (self._player, self._duellists)
        founder, *members = [one for part, group in groups if part in in_club for one in group]
        self.told.club = await founder.create_club("Faults")
        for member in members:
            self.told.club = await member.join_club(self.told.club.code)
        return [self._repeat(part, group, self._chance.random()) for part, group in groups]

    async def close_season(self, league):
        """Ask every server at once for a season that is due, so that each sets out to close it."""
        await asyncio.gather(*(close_by_reading(league, client) for client in self._readers))

    async def finish_forgotten_games(self):
        """Others may be waiting in a match whose player gave up the search during a fault."""
        for client in self._clients:
            with suppress(ArenaError):
                for info in await client.open_games():
                    if client in self._resting and info.id not in self._live:
                        await self._play(self._chance, client, await client.resume(info.id))

    async def close(self):
        await asyncio.gather(*(client.close() for client in self._clients))

    async def _join(self, first=None):
        urls = self._chance.sample(self._urls, len(self._urls))
        client = await connect(
            sorted(urls, key=lambda url: url != first),
            encoding=self._chance.choice(["json", "msgpack"]),
            patience=PATIENCE_SECONDS,
        )
        self._clients.append(client)
        self.told.players[client.player.id] = client.player.name
        self.told.tokens[client.player.id] = client.token
        return client

    async def _repeat(self, part, clients, seed):
        chance = random.Random(seed)
        while self.going:
            await asyncio.sleep(chance.random())
            try:
                await part(chance, *clients)
            except* ArenaError as errors:
                self.told.errors += errors.exceptions
        self._resting += clients

    async def _player(self, chance, client):
        daily = chance.random() < 0.3
        game = await client.start(None if daily else chance.choice(DEALS), daily=daily)
        await self._play(chance, client, game)

    async def _watcher(self, chance, client):
        if not self._live:
            return
        watched = await client.watch(chance.choice(self._live), spoil=True)
        seqs = []
        self.told.watchers.append((watched, watched.info.seq, seqs))
        async for played in watched:
            seqs.append(played.seq)

    async def _racers(self, chance, host, *guests):
        first = await host.create_race(chance.choice([None, *DEALS]))
        races = [first, *[await guest.join_race(first.id) for guest in guests]]
        racing = asyncio.gather(*map(self._race, [chance] * 3, [host, *guests], races))
        while not (await asyncio.wait([racing], timeout=0.3))[0]:
            for client, race in zip([host, *guests], races, strict=True):
                # A host who is cut off is replaced, and a racer who is loses their place.
                if race.info.state == "waiting" and not race.closed:
                    with suppress(ArenaError):
                        await (race.start() if race.me else client.request(JoinRace(race=race.id)))
        await racing

    async def _rated_racer(self, chance, client):
        try:
            race = await asyncio.wait_for(client.quick_match(), 5)
        except TimeoutError:
            return
        await self._race(chance, client, race)

    async def _race(self, chance, client, race):
        try:
            with suppress(Conflict):  # not connected at the start
                await self._play(chance, client, await race.game())
            self.told.races[race.id] = await race.finished()
        finally:
            race.close()

    async def _live_entrants(self, chance, host, *guests):
        hosted = await host.create_tournament("live", 2)
        playing = asyncio.gather(*(self._enter(chance, one, hosted.id) for one in guests))
        try:
            # The host goes by what it sees.
            while not (await asyncio.wait([playing], timeout=0.3))[0]:
                with suppress(Conflict):
                    if hosted.info.state == "waiting" and hosted.info.entrants == len(guests):
                        await hosted.start()
                    elif hosted.info.phase == "standings":  # a countdown is shorter
                        await hosted.pause()
                    elif hosted.info.phase == "paused":
                        await hosted.pause(False)
            await playing
        finally:
            hosted.close()

    async def _anytime_entrants(self, chance, host, guest):
        hosted = await host.create_tournament("anytime", 2, ends_ms=host.now_ms + 3_600_000)
        hosted.close()
        await asyncio.gather(*(self._enter(chance, one, hosted.id) for one in (host, guest)))

    async def _duellists(self, chance, host, guest):
        duel = await host.duel(guest.player.name)
        duel.close()
        self.told.duels.setdefault((host.player.id, guest.player.id), []).append(duel.id)
        await asyncio.gather(*(self._enter(chance, one, duel.id) for one in (host, guest)))

    async def _enter(self, chance, client, tournament_id):
        tournament = await client.join_tournament(tournament_id)
        try:
            async for game in tournament.games():
                await self._play(chance, client, game)
            self.told.tournaments.setdefault(tournament_id, []).append(tournament.info)
        finally:
            tournament.close()

    async def _play(self, chance, client, game):
        self.told.games[game.id] = client.player.id
        noted = 0

        def note(change):
            nonlocal noted
            stored = game.actions[: len(game.actions) - game.pending]
            self.told.actions |= {(game.id, at + 1, stored[at]) for at in range(noted, len(stored))}
            noted = len(stored)
            if isinstance(change, Ack):
                self.told.times.setdefault((game.id, change.seq), set()).add(change.elapsed_ms)

        game.on_change(note)
        self._live.append(game.id)
        resigns = chance.random() < 0.15
        try:
            while game.status == "playing":
                await self._follow(chance, game, resigns)
        finally:
            self._live.remove(game.id)

    async def _follow(self, chance, game, resigns):
        """Play a winning line in bursts, for as long as the server agrees."""
        for count, move in enumerate(line_from(game.board)):
            if resigns and count == 10:
                game.resign()
                break
            game.play(move)
            if game.status == "playing" and chance.random() < 0.1:
                game.undo()
                game.play(move)
            expected = game.board
            if self.going and chance.random() < 0.3:
                await asyncio.sleep(chance.random() * 0.5)
            if game.board != expected:
                break
        try:
            await game.stored()
        except ArenaError as error:
            if game.closed:
                raise
            self.told.errors.append(error)
