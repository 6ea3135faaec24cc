"""Rated puzzles, the daily one, those from one's own games, and what they meet."""

import asyncio
import random

import pytest

from freecell_engine import Game, deal, legal_moves, make_board
from freecell_engine.cards import DECK
from freecell_engine.moves import pile_of
from freecell_protocol.games import Layout
from freecell_server.fair_play import rulings
from freecell_server.puzzles import rules
from freecell_server.puzzles.rating import Skill, after_attempt
from freecell_server.puzzles.recognising import gives_away
from freecell_server.results.leaderboards.rebuilding import rebuild
from freecell_server.store.keys.players import IDLE_GUEST_LIFETIME_MS, SECOND_PASS_MS
from freecell_server.store.keys.tags import DAY_MS
from freecell_solver import solve_short
from freecell_solver.puzzles import compose
from tests.support.lines import board_of, winning_line
from tests.support.players import PASSWORD, jobs_done, traces
from tests.support.puzzles import miss, next_puzzle, play, position_of, right_line, solve
from tests.support.results import column


async def test_a_puzzle_is_solved_move_by_move_and_moves_both_ratings(server, join, redis):
    assert not redis.client.keys("*puzzle*")
    wire = await join(server)
    puzzle = await next_puzzle(wire)
    assert (puzzle["rated"], puzzle["played"], puzzle["moves"]) == (True, [], 2)
    first, last = right_line(puzzle)
    judged = await play(wire, puzzle, [first])
    assert (judged["state"], judged["line"], judged["rating"]) == ("playing", None, 800)
    assert await wire.refused("puzzle.solution", attempt=puzzle["attempt"]) == "conflict"
    resumed = await next_puzzle(await join(server, token=wire.token))
    assert resumed == puzzle | {"played": [first]}

    won = await play(wire, resumed, [last])
    assert (won["state"], won["rating"]) == ("solved", 800 + won["change"])
    assert won["change"] > 0
    assert Game(position_of(puzzle), won["line"]).won
    again = await next_puzzle(wire, puzzle=puzzle["id"])
    assert (again["rated"], again["played"]) == (False, [])
    assert again["rating"] < puzzle["rating"]
    assert (await solve(wire, again))["rating"] == won["rating"]
    assert (await next_puzzle(wire))["id"] != puzzle["id"]
    await jobs_done(server)
    assert await column(wire, "puzzle", "rating") == [won["rating"]]
    (record,) = (await server.get(f"/api/players/{wire.name.replace(' ', '%20')}/puzzles")).json[
        "records"
    ]
    assert [point["rating"] for point in record["history"]] == [won["rating"]]


async def test_refusals_cost_nothing_and_repeats_get_their_first_answer(server, join):
    wire, other = await join(server), await join(server)
    puzzle = await next_puzzle(wire, daily=True)
    attempt, line = puzzle["attempt"], right_line(puzzle)
    assert await wire.refused("puzzle.move", attempt=attempt, seq=1, move="11") == "illegal_move"
    assert await wire.refused("puzzle.move", attempt=attempt, seq=2, move=line[0]) == "stale"
    assert await other.refused("puzzle.move", attempt=attempt, seq=1, move="1a") == "forbidden"
    assert await wire.refused("puzzle.move", attempt="none", seq=1, move="1a") == "not_found"
    assert await wire.refused("puzzle.next", puzzle="{x}") == "not_found"
    answers = [
        await wire.ok("puzzle.move", attempt=attempt, seq=seq, move=move)
        for _ in range(2)
        for seq, move in enumerate(line, 1)
    ]
    said = [{**answer, "id": 0} for answer in answers]
    assert said[: len(line)] == said[len(line) :]
    assert await wire.refused("puzzle.move", attempt=attempt, seq=1, move="11") == "stale"
    late = {"attempt": attempt, "seq": len(line) + 1, "move": "1a"}
    assert await wire.refused("puzzle.move", **late) == "game_over"


def test_an_idle_move_is_refused():
    board = Game(deal(1), ["1a"]).board
    with pytest.raises(rules.IllegalMove, match="changes nothing"):
        rules.written_move(board, [], "ab")


async def test_a_missed_puzzle_is_explained_and_comes_back_unrated(server, join, clock):
    wire = await join(server)
    puzzle = await next_puzzle(wire)
    missed = await miss(wire, puzzle)
    assert (missed["state"], len(missed["line"])) == ("missed", puzzle["moves"])
    assert missed["rating"] == 700
    solution = await wire.ok("puzzle.solution", attempt=puzzle["attempt"])
    assert Game(position_of(puzzle), solution["line"]).won
    assert solution["reasons"][-1]["sentence"]["key"] == "reason.wins"
    await solve(wire, await next_puzzle(wire))

    clock.advance(rules.RETURN_MS)
    back = await next_puzzle(wire)
    assert (back["id"], back["rated"], back["returning"]) == (puzzle["id"], False, True)
    assert (await solve(wire, back))["change"] == 0
    await solve(wire, await next_puzzle(wire))
    clock.advance(rules.RETURN_MS)
    assert (await next_puzzle(wire))["rated"]


async def test_only_one_attempt_is_rated_at_a_time(server, join):
    wire, other = await join(server), await join(server)
    shared = [await next_puzzle(other)]
    await solve(other, shared[0])
    shared.append(await next_puzzle(other))
    opened = [await next_puzzle(wire, puzzle=one["id"]) for one in shared]
    assert [one["rated"] for one in opened] == [True, False]
    for _ in range(15):
        await wire.ok("puzzle.resign", attempt=(await next_puzzle(wire, daily=True))["attempt"])
    assert await next_puzzle(wire) == opened[0]


async def test_the_daily_puzzle_is_the_same_for_all_and_its_line_spoils_nothing(
    servers, join, clock
):
    ann, bob = [await join(await servers()) for _ in range(2)]
    hers, his = await asyncio.gather(*(next_puzzle(one, daily=True) for one in (ann, bob)))
    assert (hers["id"], hers["board"], hers["rated"]) == (his["id"], his["board"], False)
    await miss(ann, hers)
    await solve(ann, await next_puzzle(ann, puzzle=hers["id"]))
    daily = (await ann.ok("puzzle.progress"))["daily"]
    assert (daily["tries"], daily["solved"], daily["moves"]) == (2, True, hers["moves"])
    assert set(daily["share"]["args"]) == {"game", "day", "moves", "count"}
    clock.advance(DAY_MS)
    assert (await next_puzzle(ann, daily=True))["id"] != hers["id"]
    await solve(bob, his)
    assert (await bob.ok("puzzle.progress"))["daily"]["share"] is None


async def test_asking_the_solver_about_an_open_puzzle_is_a_miss(server, join):
    wire = await join(server)
    puzzle = await next_puzzle(wire)
    unrelated = await wire.start(position=Layout.of(deal(5)).model_dump())
    await wire.ok("hint", game=unrelated["id"])
    assert await next_puzzle(wire) == puzzle
    disguised = puzzle["board"] | {"columns": puzzle["board"]["columns"][::-1]}
    await wire.ok("hint", game=(await wire.start(position=disguised))["id"])
    assert (await wire.ok("puzzle.progress"))["rating"] < 800
    move = {"attempt": puzzle["attempt"], "seq": 1, "move": right_line(puzzle)[0]}
    assert await wire.refused("puzzle.move", **move) == "game_over"


async def test_a_review_of_a_game_that_leads_to_an_open_puzzle_is_a_miss(server, join):
    wire = await join(server)
    puzzle = await next_puzzle(wire)
    board = position_of(puzzle)
    at_home = [card for card in reversed(DECK) if pile_of(board, card) is None]
    columns = [list(column) for column in board.columns]
    for place, card in enumerate(at_home):
        columns[place % len(columns)].append(card)
    buried = Layout.of(make_board("freecell", columns, board.cells))
    game = await wire.start(position=buried.model_dump())
    await wire.play(game, legal_moves(Game(board_of(game)).board)[:1])
    await wire.ok("resign", game=game["id"], seq=2)
    await wire.ok("review", game=game["id"])
    assert (await wire.ok("puzzle.progress"))["rating"] < 800


@pytest.mark.parametrize("variant", ["freecell", "seahaven"])
def test_a_puzzle_is_known_again_along_its_line_and_no_other_is(variant):
    made = compose(variant, 6, random.Random(1))
    puzzles = [next(made) for _ in range(6)]
    for puzzle in puzzles:
        for board in Game(puzzle.board, puzzle.line).history[:3]:
            known = [other for other in puzzles if gives_away(board, other.board, other.board)]
            assert known == [puzzle]


async def test_the_wasteful_finish_of_ones_own_game_is_a_private_puzzle(server, join):
    wire, other = await join(server), await join(server)
    game = await wire.start(deal=8)
    line = solve_short(deal(8), 0.05).moves
    await wire.play(game, [*line[:-4], line[-4], "undo", *line[-4:]])
    finish = (await wire.ok("review", game=game["id"]))["finish"]
    assert (finish["taken"], finish["moves"]) == (5, 4)
    puzzle = await next_puzzle(wire, game=game["id"])
    assert (puzzle["origin"], puzzle["rated"], puzzle["moves"]) == ("own", False, 4)
    assert position_of(puzzle) == Game(deal(8), line[:-4]).board
    await miss(wire, puzzle)
    assert (await solve(wire, await next_puzzle(wire, puzzle=puzzle["id"])))["state"] == "solved"
    assert await other.refused("puzzle.next", game=game["id"]) == "forbidden"
    assert await other.refused("puzzle.next", puzzle=puzzle["id"]) == "not_found"

    daily = await wire.start(daily=True)
    await wire.play(daily, winning_line(board_of(daily)))
    assert (await wire.ask("puzzle.next", game=daily["id"]))["reason"] == "puzzle.deal_secret"


async def test_puzzles_follow_a_merge_a_ban_the_download_and_deletion(server, join, clock, redis):
    account, guest = await join(server, name="Ann"), await join(server)
    await account.ok("account.claim", name="Ann", password=PASSWORD)
    seen = await next_puzzle(guest)
    rating = (await solve(guest, seen))["rating"]
    unfinished = await next_puzzle(guest)
    await guest.ok("account.sign_in", name="Ann", password=PASSWORD)
    await jobs_done(server)
    assert await column(account, "puzzle", "name") == ["Ann"]
    assert await next_puzzle(account) == unfinished
    assert not (await next_puzzle(account, puzzle=seen["id"]))["rated"]
    sections = (await account.ok("account.export"))["sections"]
    assert [one["rating"] for one in sections["puzzles"]["rated"]["freecell"]] == [rating]

    await rulings.ban(server.arena, "Ann", "")
    await jobs_done(server)
    assert await column(account, "puzzle") == []
    await rulings.unban(server.arena, "Ann")
    await rebuild(server.arena)
    await jobs_done(server)
    assert await column(account, "puzzle", "rating") == [rating]

    await account.ok("account.delete", password=PASSWORD)
    for _ in range(2):
        await jobs_done(server)
        clock.advance(SECOND_PASS_MS)
    await jobs_done(server)
    assert not redis.client.keys("*puzzle-progress*")
    assert await traces(redis, guest.id) == []


async def test_a_guest_who_has_only_solved_a_puzzle_is_kept(server, join, clock):
    solver, looker = await join(server), await join(server)
    await solve(solver, await next_puzzle(solver, daily=True))
    await next_puzzle(looker)
    await asyncio.gather(solver.close(), looker.close())
    clock.advance(IDLE_GUEST_LIFETIME_MS + DAY_MS)
    await jobs_done(server)
    kept = [await server.arena.players.is_present(one.id) for one in (solver, looker)]
    assert kept == [True, False]


def test_five_known_strengths_are_in_order_within_thirty_puzzles():
    """A solver wins as often as Elo's curve says, and puzzles' estimates are off by about 150."""

    def rating_after_thirty(strength, chance):
        skill = Skill()
        for _ in range(30):
            estimate = rules.wanted_rating(skill) + chance.randint(-120, 120)
            odds = 10 ** ((strength - chance.gauss(estimate, 150)) / 400)
            skill = after_attempt(skill, estimate, solved=chance.random() < odds / (1 + odds))
        return skill.rating

    runs = [
        [rating_after_thirty(strength, chance) for strength in (700, 1100, 1500, 1900, 2300)]
        for chance in map(random.Random, range(200))
    ]
    assert sum(run == sorted(run) for run in runs) >= 198
    assert abs(sum(run[-1] for run in runs) / len(runs) - 2300) < 60
