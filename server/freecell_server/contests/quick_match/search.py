"""One connection's search for an opponent."""

import asyncio
from contextlib import suppress

from freecell_protocol.races import MatchFound
from freecell_server.arena import Arena
from freecell_server.contests.quick_match.queue import Match, Queue
from freecell_server.contests.quick_match.seats import keep_seats, rated_race_of
from freecell_server.contests.races import rules
from freecell_server.contests.races.race import Race, Racer
from freecell_server.contests.races.storage import add_race
from freecell_server.contests.races.subscribing import subscribe_to_race
from freecell_server.deals.drawing import draw_deal
from freecell_server.results.ratings.ledger import skill_of
from freecell_server.runtime.tasks import report
from freecell_server.transport.session import Interest, Session

SEARCH = "match"

LOOK_SECONDS = 0.4


class Search(Interest):
    def __init__(self, arena: Arena, session: Session, variant: str, rating: int) -> None:
        self.variant = variant
        self._arena = arena
        self._session = session
        self._rating = rating
        self._queue = Queue(arena, variant)
        self._since_ms = arena.clock.now()
        self._stopped = asyncio.Event()
        #: Done when the player is out of the queue, and in the race if there is one.
        self.ended = arena.tasks.spawn(self._run())

    def close(self) -> None:
        self._stopped.set()

    async def _run(self) -> None:
        while not self._stopped.is_set():
            player = self._session.player
            if player.banned:
                break
            try:
                if race := await rated_race_of(self._arena, player):
                    await self._queue.withdraw(player.id)
                    await self._subscribe(race)
                    return
                waited_ms = self._arena.clock.now() - self._since_ms
                if match := await self._queue.seek(player, self._rating, waited_ms):
                    await self._enter(match)
                    return
            except Exception as error:
                report(error)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), LOOK_SECONDS)
        if match := await self._queue.withdraw(self._session.player.id):
            await self._enter(match)
        self._let_go()

    def _let_go(self) -> None:
        if self._session.interests.get(SEARCH) is self:
            self._session.drop(SEARCH)

    async def _enter(self, match: Match) -> None:
        if not self._session.is_open:
            return  # the match waits a little for the player to connect and search again
        arena, variant = self._arena, self.variant
        racers = [
            Racer(player=one, rating=rating, skill=await skill_of(arena, one, variant))
            for one, rating in match.ratings.items()
        ]
        deal = await draw_deal(arena, variant, secret=True)
        race = Race(id=match.race, variant=variant, deal=deal, rated=True, racers=tuple(racers))
        await add_race(arena, rules.start(race, arena.clock.now()))
        await keep_seats(arena, race)
        await self._subscribe(race)

    async def _subscribe(self, race: Race) -> None:
        await self._queue.take_up(self._session.player.id)
        snapshot = await subscribe_to_race(self._arena, self._session, race, returning=True)
        self._session.send(MatchFound(race=snapshot.race))
        self._let_go()
