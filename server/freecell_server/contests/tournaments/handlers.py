"""Requests, routes and jobs."""

from functools import partial

from starlette.responses import Response

from freecell_protocol import tournaments as protocol
from freecell_protocol.duels import RematchDuel
from freecell_protocol.session import Ok
from freecell_server.access.contests import ContestKind, contest_kinds
from freecell_server.arena import Arena
from freecell_server.contests.tournaments import games, lifecycle, storage, texts
from freecell_server.contests.tournaments.calendar_file import as_calendar
from freecell_server.contests.tournaments.card_lock import tournament_visibility
from freecell_server.contests.tournaments.conductor import conduct
from freecell_server.contests.tournaments.describing import Viewer, describe, describe_row
from freecell_server.contests.tournaments.duels import handlers as duels
from freecell_server.contests.tournaments.feed import interest_key
from freecell_server.contests.tournaments.listing import list_tournaments, public_view
from freecell_server.contests.tournaments.reading import Reading, Readings
from freecell_server.contests.tournaments.requests import TournamentRequests
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.http import HttpRequest, reads, text_reply
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Session
from freecell_web.site import Preview, reader_language
from freecell_words import Language, Phrase, closest_language

MANY_FILES = Phrase("tournament.many_files", "You have fetched many files. Wait a while")
EXPORTS = Allowance("tournament-files", 600, HOUR_MS, MANY_FILES())


def install(arena: Arena) -> None:
    requests, on, api = TournamentRequests(arena), arena.requests.on, arena.routes.api
    on(protocol.CreateTournament, requests.create)
    on(protocol.JoinTournament, requests.join)
    on(protocol.WatchTournament, requests.watch)
    on(protocol.LeaveTournament, requests.leave)
    on(protocol.PlayTournament, requests.play)
    on(protocol.StartTournament, requests.start)
    on(protocol.PauseTournament, requests.pause)
    on(protocol.EndRound, requests.end_round)
    on(protocol.CancelTournament, requests.cancel)
    on(protocol.RemoveEntrant, requests.remove)
    on(protocol.ReadmitEntrant, requests.readmit)
    on(protocol.AddTournamentBot, requests.add_bot)
    on(RematchDuel, requests.rematch)
    on(protocol.UnwatchTournament, unwatch)
    on(protocol.GetTournamentStandings, lambda _, request: standings_page(arena, request))
    on(protocol.ExportTournament, partial(export, arena))
    on(protocol.GetTournaments, lambda asker, what: list_tournaments(arena, asker.player, what))
    api["/api/tournaments"] = partial(list_route, arena)
    api["/api/tournaments/{tournament}"] = partial(tournament_route, arena)
    api["/api/tournaments/{tournament}/standings"] = partial(standings_route, arena)
    api["/api/tournaments/{tournament}/tournament.{format}"] = partial(file_route, arena)
    arena.previews["/tournament/{tournament}"] = partial(preview, arena)

    duels.install(arena)
    contest_kinds(arena)["tournament"] = ContestKind(partial(tournament_visibility, arena))
    arena.jobs.on(storage.TOURNAMENT_JOB, partial(conduct, arena))
    arena.hooks.starting.append(arena.part(Readings).start)
    arena.hooks.projections.append(partial(games.project, arena))
    arena.hooks.player_merged.append(partial(lifecycle.carry_over, arena))
    arena.hooks.player_erased.append(partial(lifecycle.erase, arena))
    arena.hooks.club_left.append(partial(lifecycle.leave_club, arena))
    arena.hooks.merge_costs.append(partial(lifecycle.merge_costs, arena))
    arena.hooks.club_closed.append(partial(lifecycle.leave_closed_club, arena))
    arena.hooks.exports["tournaments"] = partial(lifecycle.export, arena)


async def unwatch(session: Session, request: protocol.UnwatchTournament) -> Ok:
    session.drop(interest_key(request.tournament))
    return Ok()


async def standings_page(
    arena: Arena, request: protocol.GetTournamentStandings
) -> protocol.TournamentStandings:
    reading = await _read(arena, request.tournament)
    places = range(len(reading.rows))[request.offset : request.offset + request.limit]
    standings = [describe_row(reading, place) for place in places]
    return protocol.TournamentStandings(total=len(reading.rows), standings=standings)


async def export(
    arena: Arena, session: Session, request: protocol.ExportTournament
) -> protocol.TournamentFile:
    origin = arena.settings.public_url or request.site or ""
    language = request.language or closest_language([session.player.language or ""])
    text = await _file(arena, request, session.address, origin, language)
    return protocol.TournamentFile(text=text)


@reads(protocol.GetTournaments)
async def list_route(arena: Arena, request: HttpRequest) -> protocol.Tournaments:
    """The public tournaments, or with `club` or `player`, theirs."""
    return await list_tournaments(arena, None, request.read(protocol.GetTournaments))


async def tournament_route(arena: Arena, request: HttpRequest) -> protocol.TournamentInfo:
    """A tournament, with its standings."""
    return await public_view(arena, request.parts["tournament"])


@reads(protocol.GetTournamentStandings)
async def standings_route(arena: Arena, request: HttpRequest) -> protocol.TournamentStandings:
    """A page of a tournament's standings, by `offset` and `limit`."""
    return await standings_page(arena, request.read(protocol.GetTournamentStandings))


@reads(protocol.ExportTournament)
async def file_route(arena: Arena, request: HttpRequest) -> Response:
    """A tournament's standings as `csv`, or its start as `ics`, for a calendar."""
    wanted = request.read(protocol.ExportTournament)
    origin = arena.settings.public_url or f"http://{request.headers.get('host', 'localhost')}"
    media_type = "text/csv" if wanted.format == "csv" else "text/calendar"
    language = reader_language(request.headers, wanted.language)
    text = await _file(arena, wanted, request.address, origin, language)
    return text_reply(text, media_type=media_type)


async def preview(arena: Arena, request: HttpRequest) -> Preview:
    return texts.as_preview(await tournament_route(arena, request))


async def _read(arena: Arena, tournament_id: str) -> Reading:
    return await arena.part(Readings).of(await storage.get_tournament(arena, tournament_id))


async def _file(
    arena: Arena, wanted: protocol.ExportTournament, address: str, origin: str, language: Language
) -> str:
    await arena.allowances.spend(EXPORTS, address)
    reading = await _read(arena, wanted.tournament)
    if wanted.format == "csv":
        return texts.as_csv(reading.rows, reading.stored.tournament.deals)
    info, weekly = describe(reading, (), Viewer()), reading.stored.tournament.weekly
    return as_calendar(info, weekly, f"{origin}/tournament/{info.id}", arena.clock.now(), language)
