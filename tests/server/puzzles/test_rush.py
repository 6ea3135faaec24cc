"""The rush: its clock, its puzzles, its board, and holding."""

from freecell_server.fair_play import cases, rulings
from freecell_server.puzzles.rules import RUSH_MS, rush_moves
from freecell_server.store.keys.tags import DAY_MS
from tests.support.players import PASSWORD, jobs_done
from tests.support.puzzles import next_puzzle, right_line, rush, solve
from tests.support.results import befriend, column


def ids(steps):
    return [step["puzzle"]["id"] for step in steps if step["puzzle"]]


def test_n_grows_after_every_third_puzzle_up_to_twelve():
    assert [rush_moves(index) for index in (0, 2, 3, 5, 6, 30, 99)] == [2, 2, 3, 3, 4, 12, 12]


async def test_first_rushes_are_alike_and_ranked_and_later_ones_are_not(server, join, clock):
    ann, bob, cy = [await join(server, name=name) for name in ("Ann", "Bob", "Cyd")]
    hers = await rush(ann, clock, "+-+--")
    assert [step["puzzle"]["moves"] for step in hers[:-1]] == [2, 2, 2, 3, 3]
    last = hers[-1]
    assert (last["state"], last["solved"], last["missed"]) == ("finished", 2, 3)
    assert (last["puzzle"], last["ranked"], last["standing"]) == (None, True, "counted")
    assert ids(await rush(bob, clock, "++---")) == ids(hers)
    await rush(cy, clock, "---")
    later = await rush(ann, clock, "+++---")
    assert not set(ids(later)) & set(ids(hers))
    assert (later[0]["ranked"], later[0]["best"]) == (False, 2)

    await jobs_done(server)
    assert await column(ann, "rush", "name") == ["Bob", "Ann"]
    assert await column(ann, "rush", "wins") == [2, 2]
    await befriend(cy, ann)
    assert await column(cy, "rush", "name", friends=True) == ["Ann"]
    progress = await ann.ok("puzzle.progress")
    assert (progress["best_rush"], progress["rating"], progress["played"]) == (3, 800, 0)

    assert await cy.refused("puzzle.next", puzzle=ids(hers)[4]) == "not_found"
    clock.advance(DAY_MS)
    assert not (await next_puzzle(cy, puzzle=ids(hers)[4]))["rated"]
    assert (await ann.ok("rush.start"))["ranked"]


async def test_a_rush_goes_on_in_another_process_and_ends_by_the_servers_clock(
    servers, join, clock
):
    server = await servers()
    wire = await join(server)
    steps = await rush(wire, clock, "+")
    tab = await join(await servers(), token=wire.token)
    resumed = await tab.ok("rush.start")
    assert {**resumed, "id": 0} == {**steps[-1], "id": 0}
    clock.advance(10_000)
    await solve(tab, resumed["puzzle"])
    puzzle = (await wire.event("rush"))["puzzle"]
    assert (await tab.event("rush"))["puzzle"] == puzzle

    clock.advance(RUSH_MS)
    ended = await wire.event("rush")
    assert (ended["state"], ended["solved"], ended["missed"]) == ("finished", 2, 0)
    late = {"attempt": puzzle["attempt"], "seq": 1, "move": right_line(puzzle)[0]}
    assert await wire.refused("puzzle.move", **late) == "game_over"
    assert (await wire.ok("rush.start", rush=ended["rush"]))["state"] == "finished"
    await jobs_done(server)
    assert await column(wire, "rush", "wins") == [2]


async def test_asking_the_solver_is_a_miss_in_a_rush_too(server, join):
    wire = await join(server)
    puzzle = (await wire.ok("rush.start"))["puzzle"]
    await wire.ok("outlook", game=(await wire.start(position=puzzle["board"]))["id"], unrank=True)
    assert (await wire.event("rush"))["results"] == [False]


async def test_a_rush_beyond_a_persons_pace_is_held_until_a_ruling(servers, join, clock):
    server = await servers(fair_play=True)
    wire = await join(server)
    moves = (await rush(wire, clock, "++++++++---", ms_each=0))[-1]
    assert (moves["standing"], moves["solved"]) == ("held", 8)

    async def shown():
        await jobs_done(server)
        return await column(wire, "rush", "wins"), (await wire.ok("puzzle.progress"))["best_rush"]

    assert await shown() == ([], 0)
    (case,), _ = await cases.open_cases(server.arena, "results", 10)
    assert case.subject == ("results", moves["rush"])
    await rulings.rule_on_game(server.arena, moves["rush"], "counted")
    assert await shown() == ([8], 8)
    assert await cases.open_cases(server.arena, "results", 10) == ([], 0)
    await rulings.rule_on_game(server.arena, moves["rush"], "removed")
    assert await shown() == ([], 0)


async def test_in_a_merge_the_rush_that_began_first_is_the_ranked_one(server, join, clock):
    account, guest = await join(server, name="Ann"), await join(server)
    await account.ok("account.claim", name="Ann", password=PASSWORD)
    await rush(guest, clock, "+")
    await rush(account, clock, "++---")
    await guest.ok("account.sign_in", name="Ann", password=PASSWORD)
    await jobs_done(server)
    assert await column(account, "rush", "name") == ["Ann"]
    assert await column(account, "rush", "wins") == [1]
    assert (await account.ok("puzzle.progress"))["best_rush"] == 1
    assert not (await account.ok("rush.start"))["ranked"]
