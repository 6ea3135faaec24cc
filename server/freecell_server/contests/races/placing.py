"""Who is placed where. No I/O."""

from bisect import bisect_left
from collections.abc import Mapping

from freecell_server.contests.races.race import Progress, Race


def winners_places(progress: Mapping[str, Progress]) -> dict[str, int]:
    """These are known while the race runs, since whoever wins later is slower."""
    return _places({player: one for player, one in progress.items() if one.status == "won"})


def final_places(race: Race, progress: Mapping[str, Progress]) -> dict[str, int]:
    """All who resigned share the last place, as do those who stayed away from a rated race."""
    players = [racer.player for racer in race.racers if racer.game or race.rated]
    stayed = {
        player: progress[player]
        for player in players
        if player in progress and progress[player].status != "resigned"
    }
    return dict.fromkeys(players, len(players)) | _places(stayed)


def _places(progress: Mapping[str, Progress]) -> dict[str, int]:
    """By cards home, then by who got there first. Equals share a place."""
    scores = {player: (-one.home, one.reached_ms) for player, one in progress.items()}
    order = sorted(scores.values())
    return {player: bisect_left(order, score) + 1 for player, score in scores.items()}
