"""The requests that make, enter and run a tournament. Each subscribes its sender to it."""

from collections.abc import Callable
from functools import partial
from typing import cast

from freecell_protocol import tournaments as protocol
from freecell_protocol.duels import RematchDuel
from freecell_protocol.errors import BadRequest, Limit
from freecell_protocol.games import Snapshot
from freecell_protocol.tournaments import TournamentSnapshot
from freecell_server.arena import Arena
from freecell_server.contests.races.acting import resign
from freecell_server.contests.tournaments import (
    calling,
    games,
    permissions,
    rules,
    schedule,
    storage,
)
from freecell_server.contests.tournaments.conductor import call_entrants, take_out
from freecell_server.contests.tournaments.duels import challenging
from freecell_server.contests.tournaments.feed import (
    TournamentFeed,
    TournamentSubscriber,
    connected_to,
)
from freecell_server.contests.tournaments.listing import MOST_OPEN, open_tournaments
from freecell_server.contests.tournaments.tournament import Tournament, Weekly
from freecell_server.games.record import fewer_cells
from freecell_server.play.subscribing import subscribe_as_player
from freecell_server.players.names import clean_name
from freecell_server.players.player import Player
from freecell_server.runtime.zones import checked_zone
from freecell_server.store.keys.tags import HOUR_MS, derived_id, new_id
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_words import Phrase

MANY_MADE = Phrase("tournament.many_made", "You have made many tournaments. Wait a while")
MANY_PUBLIC = Phrase(
    "tournament.many_public", "You have listed many public tournaments. Wait a while"
)
MANY_JOINS = Phrase("tournament.many_joins", "You have joined many times. Wait a while")
NOT_YOURSELF = Phrase(
    "tournament.not_yourself", "To leave the tournament yourself, send `tournament.leave`"
)
PLAYER_FULL = Phrase(
    "tournament.player_full", "You have {limit} unfinished tournaments, which is the most"
)
CLUB_FULL = Phrase(
    "tournament.club_full", "This club has {limit} unfinished tournaments, which is the most"
)

NEW_TOURNAMENTS = Allowance("tournaments", 20, HOUR_MS, MANY_MADE())
NEW_PUBLIC = Allowance("public-tournaments", 3, HOUR_MS, MANY_PUBLIC())
JOINS = Allowance("tournament-joins", 120, HOUR_MS, MANY_JOINS())


class TournamentRequests:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena

    async def create(
        self, session: Session, request: protocol.CreateTournament
    ) -> TournamentSnapshot:
        arena, host, key = self._arena, session.player, request.key
        id_ = derived_id(host.id, f"tournament.create:{key}") if key else new_id()
        if await storage.find_tournament(arena, id_):
            return await self._subscribe(session, id_)
        tournament = self._planned(id_, host, request)
        if request.against is not None:
            await challenging.challenge(arena, tournament, host, request.against)
            return await self._subscribe(session, id_)
        await permissions.check_creator(arena, tournament, host)
        await self._check_room(host.id, PLAYER_FULL)
        if tournament.club:
            await self._check_room(tournament.club, CLUB_FULL)
        await arena.allowances.spend(NEW_TOURNAMENTS, host.id)
        if tournament.public:
            await arena.allowances.spend(NEW_PUBLIC, session.address)
        await storage.add_tournament(arena, tournament)
        return await self._subscribe(session, id_)

    async def rematch(self, session: Session, request: RematchDuel) -> TournamentSnapshot:
        duel = await self._get(request.tournament)
        return await self._subscribe(
            session, await challenging.rematch(self._arena, duel, session.player)
        )

    async def join(self, session: Session, request: protocol.JoinTournament) -> TournamentSnapshot:
        arena, player = self._arena, session.player
        tournament = await self._get(request.tournament)
        if rules.join(tournament, player) != tournament:
            await permissions.check_entrant(arena, tournament, player)
            if tournament.host not in player.ids and not tournament.against:
                await self._check_room(player.id, PLAYER_FULL)
            await arena.allowances.spend(JOINS, player.id)
            await storage.list_as_open(arena, tournament, [storage.list_of(tournament, player.id)])
            tournament = await storage.change_tournament(
                arena, tournament.id, lambda t: rules.join(t, player)
            )
            if tournament.is_about_to_start:
                await calling.post_call(arena, tournament, player.id)
        return await self._subscribe(session, tournament.id, plays=True)

    async def watch(
        self, session: Session, request: protocol.WatchTournament
    ) -> TournamentSnapshot:
        tournament = await self._get(request.tournament)
        return await self._subscribe(session, tournament.id, plays=request.plays)

    async def leave(
        self, session: Session, request: protocol.LeaveTournament
    ) -> TournamentSnapshot:
        arena, player = self._arena, session.player
        tournament = await self._get(request.tournament)
        has_played = bool(await storage.entries_of(arena, tournament, player.ids))
        if tournament.against and tournament.entrant(player.ids):
            await challenging.give_up(arena, tournament, player)
            return await self._subscribe(session, tournament.id)
        tournament = await storage.change_tournament(
            arena, tournament.id, lambda t: rules.leave(t, player.ids, has_played=has_played)
        )
        await calling.withdraw_call(arena, tournament, player.id)
        if game_id := await games.unfinished_game(arena, tournament, player):
            await resign(arena, game_id)
        if player.id not in storage.listed_by(tournament) and not has_played:
            await storage.unlist_as_open(arena, tournament.id, {player.id} - {*tournament.removed})
        return await self._subscribe(session, tournament.id)

    async def play(self, session: Session, request: protocol.PlayTournament) -> Snapshot:
        arena, tournament = self._arena, await self._get(request.tournament)
        if tournament.phase == "waiting" and tournament.format == "anytime":
            tournament = schedule.wait(tournament, (), arena.clock.now())  # its job may be late
        game_id = await games.game_to_play(arena, tournament, session.player)
        return (await subscribe_as_player(arena, session, game_id)).snapshot()

    async def start(
        self, session: Session, request: protocol.StartTournament
    ) -> TournamentSnapshot:
        tournament = await self._as_host(session, request.tournament)
        connected, now = await connected_to(self._arena, tournament), self._arena.clock.now
        return await self._change(session, tournament, lambda t: rules.start(t, connected, now()))

    async def pause(
        self, session: Session, request: protocol.PauseTournament
    ) -> TournamentSnapshot:
        tournament, now = await self._as_host(session, request.tournament), self._arena.clock.now
        if request.paused:
            return await self._change(session, tournament, lambda t: rules.pause(t, now()))
        connected = await connected_to(self._arena, tournament)
        return await self._change(session, tournament, lambda t: rules.resume(t, connected, now()))

    async def end_round(self, session: Session, request: protocol.EndRound) -> TournamentSnapshot:
        tournament = await self._as_host(session, request.tournament)
        own = await games.sheet_of(self._arena, tournament, session.player)
        entry = own[request.round - 1] if request.round <= tournament.deals else None
        game = await self._arena.games.find(entry.game) if entry else None
        end_round = partial(
            rules.end_round,
            number=request.round,
            now_ms=self._arena.clock.now(),
            host_plays=any(own) or tournament.entrant(session.player.ids) is not None,
            host_won_in_ms=game.last.elapsed_ms if game and game.last.status == "won" else 0,
        )
        return await self._change(session, tournament, end_round)

    async def cancel(
        self, session: Session, request: protocol.CancelTournament
    ) -> TournamentSnapshot:
        tournament, now = await self._as_host(session, request.tournament), self._arena.clock.now
        if tournament.against:
            await challenging.check_withdrawal(self._arena, tournament)
        return await self._change(session, tournament, lambda t: rules.cancel(t, now()))

    async def remove(self, session: Session, request: protocol.RemoveEntrant) -> TournamentSnapshot:
        arena, tournament = self._arena, await self._as_host(session, request.tournament)
        ids = await self._arena.players.ids_of(request.player)
        if session.player.id in ids:
            raise BadRequest(NOT_YOURSELF())
        tournament = await storage.change_tournament(
            arena, tournament.id, lambda t: rules.remove(t, ids)
        )
        await take_out(arena, tournament, ids)
        return await self._subscribe(session, tournament.id)

    async def readmit(
        self, session: Session, request: protocol.ReadmitEntrant
    ) -> TournamentSnapshot:
        tournament = await self._as_host(session, request.tournament)
        ids = await self._arena.players.ids_of(request.player)
        return await self._change(session, tournament, lambda t: rules.readmit(t, ids))

    async def add_bot(
        self, session: Session, request: protocol.AddTournamentBot
    ) -> TournamentSnapshot:
        tournament = await self._as_host(session, request.tournament)
        rival = request.strength, request.pace_ms, request.key
        return await self._change(session, tournament, lambda t: rules.add_rival(t, *rival))

    def _planned(self, id_: str, host: Player, request: protocol.CreateTournament) -> Tournament:
        now_ms, starts_ms = self._arena.clock.now(), request.starts_ms
        if starts_ms is None and request.format == "anytime":
            starts_ms = now_ms
        zone = checked_zone(self._arena.calendar.zone.key if request.zone is None else request.zone)
        weekly = Weekly(zone=zone, starts_ms=starts_ms or now_ms, ends_ms=request.ends_ms)
        chosen = {"format", "deals", "variant", "grade", "club", "public", "limit_ms", "ends_ms"}
        tournament = Tournament(
            **request.model_dump(include=chosen | {"open_boards"}),
            id=id_,
            name=None if request.name is None else clean_name(request.name),
            host=host.id,
            cells=fewer_cells(request.variant, request.cells),
            created_ms=now_ms,
            starts_ms=starts_ms,
            weekly=weekly if request.weekly else None,
        )
        rules.check_times(tournament, now_ms)
        return schedule.wait(tournament, (), now_ms)

    async def _check_room(self, owner: str, full: Phrase) -> None:
        if len(await open_tournaments(self._arena, owner)) >= MOST_OPEN:
            raise Limit(full(limit=MOST_OPEN))

    async def _get(self, tournament_id: str) -> Tournament:
        return (await storage.get_tournament(self._arena, tournament_id)).tournament

    async def _as_host(self, session: Session, tournament_id: str) -> Tournament:
        tournament = await self._get(tournament_id)
        await permissions.require_host(self._arena, tournament, session.player)
        return tournament

    async def _change(
        self, session: Session, before: Tournament, rule: Callable[[Tournament], Tournament]
    ) -> TournamentSnapshot:
        after = await storage.change_tournament(self._arena, before.id, rule)
        call_entrants(self._arena, before, after)
        return await self._subscribe(session, after.id)

    async def _subscribe(
        self, session: Session, tournament_id: str, *, plays: bool | None = None
    ) -> TournamentSnapshot:
        """Without `plays`, a connection stays as it was, and gets no round's cards twice."""
        feed = self._arena.feeds.open(TournamentFeed, self._arena, tournament_id)
        subscriber = TournamentSubscriber(feed, session)
        earlier = session.interests.get(subscriber.key)
        if plays is not None:
            subscriber.plays = plays
        elif isinstance(earlier, TournamentSubscriber):
            subscriber.plays, subscriber.round = earlier.plays, earlier.round
        return cast(TournamentSnapshot, await feed.subscribe(subscriber))
