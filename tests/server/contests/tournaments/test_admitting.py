import pytest

from freecell_protocol.errors import Conflict
from freecell_server.contests.tournaments import rules
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.players.player import Player


def test_a_latecomer_is_let_in_only_while_a_round_is_to_come():
    late = Player("p1", "Late")
    first = Tournament(
        id="t", format="live", host="p0", deals=2, created_ms=1, phase="playing", rounds=(1,)
    )
    assert rules.join(first, late).entrant(late.ids)
    with pytest.raises(Conflict, match="last round"):
        rules.join(first.but(rounds=(1, 2)), late)
