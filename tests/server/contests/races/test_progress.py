"""`solved`, while a race runs and after it."""

from freecell_engine import Game, deal, solved
from tests.support.lines import winning_line
from tests.support.races import race_event, racer, running_race

#: Its opening automatic moves already clear some disorder.
DEAL = 4


def half_a_win():
    """Returns the moves, and `solved` after each."""
    game, shares = Game(deal(DEAL)), []
    line = winning_line(game.board)
    for move in line[: len(line) // 2]:
        game.play(move)
        shares.append(solved(deal(DEAL), game.board))
    return line[: len(shares)], shares


def test_every_deal_opens_at_nothing():
    for number in range(1, 200):
        start = deal(number, "bakers")
        assert solved(start, Game(start).board) == 0


async def test_solved_is_live_for_one_who_may_not_see_the_cards(clock, ann, bob, cy):
    race_id, (game, _) = await running_race(clock, ann, bob, deal=DEAL)
    await cy.ok("race.watch", race=race_id)
    watched = (await cy.ok("watch", game=game["id"]))["game"]
    assert (watched["board"], watched["solved"]) == (None, 0)

    line, shares = half_a_win()
    await ann.play(game, line)
    assert [(await cy.event("played"))["solved"] for _ in line] == shares
    race = await race_event(cy, lambda race: racer(race, ann)["moves"] == len(line))
    assert [one["solved"] for one in race["racers"]] == [shares[-1], 0]
    assert shares[-1] > 20

    await ann.ok("friends.block", player=bob.id)
    race = await race_event(bob, lambda race: racer(race, ann)["hidden"])
    assert racer(race, ann)["solved"] == 0
