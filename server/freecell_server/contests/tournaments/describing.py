"""A tournament as viewers are told of it. It holds no cards. No I/O."""

from collections.abc import Collection
from typing import Any, NamedTuple

from freecell_engine import VARIANTS
from freecell_protocol.races import RemovedPlayer
from freecell_protocol.tournaments import DealResult, Entrant, RoundInfo, TournamentInfo
from freecell_server.contests.tournaments.reading import Reading
from freecell_server.contests.tournaments.tournament import Entry, Tournament
from freecell_server.players.player import Player
from freecell_words import Phrase, Text

#: Up to this many entrants, a snapshot lists them all. Of more, it lists the leaders.
MOST_LISTED = 100
LEADERS = 10

UNNAMED = Phrase("tournament.unnamed", "{game} tournament")
UNNAMED_DUEL = Phrase("tournament.unnamed_duel", "{game} duel")
DELETED_HOST = Phrase("tournament.deleted_host", "Deleted player")


class Viewer(NamedTuple):
    """What one who follows a tournament is told, besides what anyone is."""

    #: For an entrant whose row is not among those that all are sent, or who was removed.
    own: str | None = None
    may_host: bool = False
    in_club: bool = False


def title(tournament: Tournament) -> str | Text:
    unnamed = UNNAMED_DUEL if tournament.against else UNNAMED
    return tournament.name or unnamed(game=VARIANTS[tournament.variant].title)


def shared_fields(tournament: Tournament, host: Player | None, *, in_club: bool) -> dict[str, Any]:
    """The fields that a snapshot and a line in a list both have."""
    plain = {"id", "format", "deals", "starts_ms", "ends_ms", "variant", "grade", "cells"}
    name = title(tournament.but(name=None) if host and host.banned else tournament)
    return {field: getattr(tournament, field) for field in plain} | {
        "name": str(name),
        "name_text": name if isinstance(name, Text) else None,
        "host": host.id if host else tournament.host,
        "host_name": host.name if host else str(DELETED_HOST()),
        "host_name_text": None if host else DELETED_HOST(),
        "state": tournament.phase if tournament.phase in ("waiting", "finished") else "running",
        "club": tournament.club if in_club else None,
        "for_club": tournament.club is not None,
        "public": tournament.public,
        "weekly": tournament.weekly is not None,
        "cancelled": tournament.cancelled,
    }


def describe(reading: Reading, connected: Collection[str], viewer: Viewer) -> TournamentInfo:
    tournament, total = reading.stored.tournament, len(reading.rows)
    places = list(range(total if total <= MOST_LISTED else LEADERS))
    if (own := reading.index.get(viewer.own or "", 0)) >= len(places) > 0:
        places.append(own)
    dealt = tournament.rounds[:-1] if tournament.phase == "dealing" else tournament.rounds
    is_live, phase = tournament.format == "live", _phase(tournament, connected)
    removed = (
        reading.players.get(id_)
        for id_ in tournament.removed
        if viewer.may_host or id_ == viewer.own
    )
    return TournamentInfo(
        **shared_fields(tournament, reading.players.get(tournament.host), in_club=viewer.in_club),
        against=tournament.against,
        cause=tournament.cause,
        entrants=total,
        held=reading.held,
        standings=[describe_row(reading, place, connected) for place in places],
        phase=phase,
        rounds=[
            RoundInfo(
                race=tournament.race_id(n),
                starts_ms=at,
                ends_ms=tournament.round_ends_ms(n),
                ended_by_host=n in tournament.early_ends,
            )
            for n, at in enumerate(dealt, start=1)
        ],
        next_ms=_next_ms(tournament),
        pausing=tournament.pausing,
        limit_ms=tournament.limit_ms if is_live else None,
        open_boards=is_live and tournament.open_boards,
        fastest=reading.fastest,
        numbers=reading.numbers,
        next=tournament.next if viewer.in_club or not tournament.club else None,
        may_host=viewer.may_host,
        removed=[RemovedPlayer(player=one.id, name=one.name) for one in removed if one],
    )


def describe_row(reading: Reading, place: int, connected: Collection[str] = ()) -> Entrant:
    row, is_over = reading.rows[place], reading.stored.tournament.is_over
    entrant = next(filter(None, map(reading.entrants.get, row.player.ids)), None)
    is_played_here = bool(entrant and entrant.is_rival) and not is_over
    is_connected = is_played_here or any(id_ in connected for id_ in row.player.ids)
    facts, known = (row, is_connected, entrant is None), reading.described.get(row.player.id)
    if known is None or known[0] != facts:
        known = reading.described[row.player.id] = (
            facts,
            Entrant(
                rank=row.rank,
                player=row.player.id,
                name=row.player.name,
                bot=row.player.bot,
                points=row.points,
                elapsed_ms=row.elapsed_ms,
                results=list(map(_result, row.entries, row.scores)),
                connected=is_connected,
                withdrawn=entrant is None,
            ),
        )
    return known[1]


def _result(entry: Entry | None, points: int) -> DealResult | None:
    if entry is None:
        return None
    void = entry.status == "won" and not entry.counts
    return DealResult(
        game=entry.game, status=entry.status, elapsed_ms=entry.elapsed_ms, points=points, void=void
    )


def _phase(tournament: Tournament, connected: Collection[str]) -> str | None:
    match tournament.phase:
        case "between" if tournament.pausing:
            return "paused"
        case "between" if tournament.deserted_ms and not tournament.is_attended(connected):
            return "deserted"
        case "between" | "dealing":
            return "countdown" if tournament.is_countdown else "standings"
        case "playing" | "scoring":
            return "playing"
        case "closing" if tournament.format == "live":
            return "standings"
        case _:
            return None


def _next_ms(tournament: Tournament) -> int | None:
    if tournament.phase == "dealing":
        return tournament.rounds[-1]
    return None if tournament.pausing else tournament.next_ms
