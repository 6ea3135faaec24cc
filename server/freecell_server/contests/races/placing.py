"""Who is placed where. No I/O."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import TypeAlias

from freecell_server.contests.races.race import Progress, Race, Racer
from freecell_server.players.rivals import strength_of
from freecell_server.results.rival_record import Outcome

#: Lower is better.
_Score: TypeAlias = tuple[int, int]


def winners_places(progress: Mapping[str, Progress]) -> dict[str, int]:
    """These are known while the race runs, since whoever wins later is slower."""
    return _places({player: _score(one) for player, one in progress.items() if one.status == "won"})


def final_places(race: Race, progress: Mapping[str, Progress]) -> dict[str, int]:
    """Those who left come last: in a rated race the earlier the lower, and otherwise all level."""
    racers = [racer for racer in race.racers if racer.has_cards or race.rated]
    stayed = {
        racer.player: _score(progress[racer.player])
        for racer in racers
        if racer.player in progress and progress[racer.player].status != "resigned"
    }
    left = [racer for racer in racers if racer.player not in stayed]
    if not race.rated:
        return _places(stayed) | {racer.player: len(racers) for racer in left}
    leaving = _places({racer.player: _leaving_score(race, racer, progress) for racer in left})
    return _places(stayed) | {player: len(stayed) + place for player, place in leaving.items()}


def against_rivals(
    race: Race, racer: Racer, progress: Mapping[str, Progress]
) -> dict[int, Outcome]:
    """By strength. A rival that played at a fixed `pace_ms` counts in no record."""
    ahead: Outcome = "won" if progress[racer.player].status == "won" else "ahead"
    return {
        strength: ahead if racer.place < rival.place else "behind"
        for rival in race.racers
        if (strength := strength_of(rival.player)) and not rival.pace_ms
        if racer.place and rival.place and racer.place != rival.place
    }


def _score(progress: Progress) -> _Score:
    """By cards home, then by who got there first."""
    return -progress.home, progress.reached_ms


def _leaving_score(race: Race, racer: Racer, progress: Mapping[str, Progress]) -> _Score:
    """From best to worst: leaving a game, missing the start, leaving in the countdown."""
    if racer.game:
        resigned_ms = (race.starts_ms or 0) + progress[racer.player].elapsed_ms
        return 0, -(racer.left_ms or resigned_ms)
    return (1, 0) if racer.left_ms is None else (2, -racer.left_ms)


def _places(scores: Mapping[str, _Score]) -> dict[str, int]:
    """Equals share a place."""
    order = sorted(scores.values())
    return {player: bisect_left(order, score) + 1 for player, score in scores.items()}
