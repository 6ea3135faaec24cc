"""The requests that enter, arrange, start and leave a race. Each subscribes its sender to it."""

from collections.abc import Callable

from freecell_protocol.errors import BadRequest
from freecell_protocol.races import (
    AddBot,
    CreateRace,
    JoinRace,
    LeaveRace,
    RaceSnapshot,
    ReadmitRacer,
    Rematch,
    RemoveRacer,
    SetReady,
    ShowCards,
    StartRace,
    WatchRace,
)
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.contests.races import rules
from freecell_server.contests.races.acting import resign
from freecell_server.contests.races.creating import create_race, join_race, join_rematch
from freecell_server.contests.races.feed import interest_key
from freecell_server.contests.races.race import Race
from freecell_server.contests.races.storage import change_race, get_race
from freecell_server.contests.races.subscribing import subscribe_to_race
from freecell_server.transport.session import Session
from freecell_words import Phrase

_REMOVES_SELF = Phrase("race.removes_self", "To leave the race yourself, send `race.leave`")


class Lobby:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena

    async def create(self, session: Session, request: CreateRace) -> RaceSnapshot:
        return await self._enter(session, await create_race(self._arena, session.player, request))

    async def join(self, session: Session, request: JoinRace) -> RaceSnapshot:
        race = await join_race(self._arena, session.player, request.race)
        return await self._enter(session, race)

    async def rematch(self, session: Session, request: Rematch) -> RaceSnapshot:
        race = await join_rematch(self._arena, session.player, request.race)
        return await self._enter(session, race)

    async def watch(self, session: Session, request: WatchRace) -> RaceSnapshot:
        return await self._enter(session, (await get_race(self._arena, request.race)).race)

    async def set_ready(self, session: Session, request: SetReady) -> RaceSnapshot:
        race = (await get_race(self._arena, request.race)).race
        rules.require_racer(race, session.player)
        return await subscribe_to_race(self._arena, session, race, ready=request.ready)

    async def start(self, session: Session, request: StartRace) -> RaceSnapshot:
        await self._as_host(session, request.race)
        return await self._change(
            session, request.race, lambda race: rules.start(race, self._arena.clock.now())
        )

    async def remove(self, session: Session, request: RemoveRacer) -> RaceSnapshot:
        await self._as_host(session, request.race)
        ids = await self._arena.players.ids_of(request.player)
        if session.player.id in ids:
            raise BadRequest(_REMOVES_SELF())
        return await self._change(session, request.race, lambda race: rules.remove(race, ids))

    async def readmit(self, session: Session, request: ReadmitRacer) -> RaceSnapshot:
        await self._as_host(session, request.race)
        ids = await self._arena.players.ids_of(request.player)
        return await self._change(session, request.race, lambda race: rules.readmit(race, ids))

    async def add_rival(self, session: Session, request: AddBot) -> RaceSnapshot:
        await self._as_host(session, request.race)
        wanted = request.strength, request.pace_ms, request.key
        return await self._change(
            session, request.race, lambda race: rules.add_rival(race, *wanted)
        )

    async def show_cards(self, session: Session, request: ShowCards) -> RaceSnapshot:
        await self._as_host(session, request.race)
        return await self._change(
            session, request.race, lambda race: rules.show_cards(race, request.audience)
        )

    async def leave(self, session: Session, request: LeaveRace) -> Ok:
        arena, ids = self._arena, session.player.ids
        race = await change_race(
            arena, request.race, lambda race: rules.leave(race, ids, arena.clock.now())
        )
        session.drop(interest_key(race.id))
        if race.is_dealt and (racer := race.racer(ids)) and racer.game:
            await resign(arena, racer.game)
        return Ok()

    async def _enter(self, session: Session, race: Race) -> RaceSnapshot:
        return await subscribe_to_race(self._arena, session, race, ready=True, returning=True)

    async def _as_host(self, session: Session, race_id: str) -> None:
        stored = await get_race(self._arena, race_id)
        rules.require_host(stored.race, stored.attendance, session.player)

    async def _change(
        self, session: Session, race_id: str, rule: Callable[[Race], Race]
    ) -> RaceSnapshot:
        race = await change_race(self._arena, race_id, rule)
        return await subscribe_to_race(self._arena, session, race)
