"""`solved`, while a race runs and after it."""

import re

from freecell_engine import Game, deal, solved
from freecell_server.contests.races.describing import describe_for
from freecell_server.contests.races.preview import preview_of
from freecell_server.contests.races.storage import get_race
from freecell_server.games.course import course_of
from freecell_server.games.timeline import Timeline
from tests.support.lines import winning_line
from tests.support.races import race_event, race_in, racer, running_race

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


async def test_a_finished_race_tells_each_course_and_previews_its_places(
    server, clock, ann, bob, cy
):
    race_id, (anns, bobs) = await running_race(clock, ann, bob, deal=DEAL)
    line, shares = half_a_win()
    await ann.play(anns, [*line, "resign"])
    clock.advance(61_000)
    won = await bob.win(bobs)
    await race_in(ann, "finished")

    async def courses():
        found = (await cy.ok("race.courses", race=race_id))["courses"]
        return {one["player"]: one["steps"] for one in found}

    steps = await courses()
    assert (steps[ann.id][0], steps[ann.id][-1][1]) == ([0, 0], shares[-1])
    assert steps[bob.id][-1] == [won["elapsed_ms"], 100]
    await ann.ok("friends.block", player=cy.id)
    assert list(await courses()) == [bob.id]

    preview = preview_of(
        await describe_for(server.arena, None, await get_race(server.arena, race_id))
    )
    assert re.fullmatch(r"1\. Bob 1:0\d · 2\. Ann \(did not finish\)", str(preview.description))


def test_the_course_of_a_long_game_is_short_and_ends_where_the_game_did():
    line, shares = half_a_win()
    actions = [*line, "restart"] * 40 + line
    course = course_of(Timeline(deal(DEAL), "".join(f"{one} 10," for one in actions)).entries, 20)
    assert len(course) <= 20
    assert (course[0], course[-1][1]) == ((0, 0), shares[-1])
