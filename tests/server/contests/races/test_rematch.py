import pytest

from freecell_protocol.errors import Forbidden
from freecell_server.contests.races import rules
from freecell_server.contests.races.race import Race, Racer
from freecell_server.players.player import Player


def test_a_removed_racer_stays_out_of_the_rematch():
    race = Race(id="r", variant="freecell", racers=(Racer(player="ann"), Racer(player="bob")))
    rematch = rules.rematch(rules.remove(race, ["bob"]), "next", 1)
    with pytest.raises(Forbidden, match="removed"):
        rules.join(rematch, Player("bob", "Bob"))
