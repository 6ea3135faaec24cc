"""A finished game's page, its review, and the page for pasted text."""

import re

import pytest
from playwright.async_api import expect

from freecell_engine import Game, deal, format_board, format_solution, read_solution
from freecell_protocol.games import Layout
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow
from tests.support.lines import board_of, planted_loss
from tests.support.results import finish, line_of, restand
from tests.support.table import expect_board, expect_status, game_id, play, press, table, tap
from tests.support.waiting import eventually


@pytest.fixture
async def ann(server, join):
    return await join(server, name="Ann")


@pytest.fixture
def visit(server, visitors):
    async def visit(path, player=None, **options):
        stored = {"token": player.token} if player else None
        return await visitors.open(
            server.url + path, stored=stored, reduced_motion="reduce", **options
        )

    return visit


def rows(page):
    return page.get_by_role("list", name="Moves").get_by_role("button")


async def test_a_replay_is_stepped_scrubbed_exported_and_reported(server, ann, visit):
    line = line_of(1)
    actions = [*line[:2], "undo", "restart", *line]
    game = await ann.start(deal=1)
    await ann.play(game, actions)
    page = await visit(f"/game/{game['id']}")

    async def expect_at(seq):
        await expect_board(page, Game(deal(1), actions[:seq]).board)
        await expect(rows(page).nth(seq)).to_have_attribute("aria-current", "step")

    await expect_status(page, "won")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Ann won in")
    await expect_at(0)
    assert await page.locator(".move:has(del) b").all_inner_texts() == list(line[:2])
    await press(page, "Step forward")
    await page.keyboard.press("ArrowRight")
    await expect_at(2)
    await rows(page).nth(9).click()
    await page.keyboard.press("ArrowLeft")
    await expect_at(8)
    await expect(rows(page).nth(8)).to_be_focused()
    await page.keyboard.press("End")
    await expect_at(len(actions))
    await expect(page.get_by_role("button", name="Play from here")).to_be_disabled()
    box = await page.locator(".plot-area").bounding_box()
    await page.mouse.move(box["x"] + 5, box["y"] + 5)
    await page.mouse.down()
    await page.mouse.move(box["x"] + box["width"] * 20 / len(actions), box["y"] - 50)
    await page.mouse.up()
    await expect_at(20)

    await press(page, "Export")
    await expect(page.get_by_role("dialog", name="Export")).to_be_visible()
    # The address follows the replay a moment later, and must not take the dialog away.
    await expect(page).to_have_url(re.compile(r"\?at=20$"))
    async with page.expect_download() as saving:
        await page.get_by_role("button", name="Download").first.click()
    saved = await (await saving.value).path()
    assert read_solution(saved.read_bytes(), deal(1)).moves == line
    await page.keyboard.press("Escape")
    await press(page, "Report")
    await expect(page.get_by_role("dialog", name="Report this game")).to_be_visible()


async def test_it_plays_at_true_speed_or_faster(server, ann, visit):
    line = line_of(1)
    record = await finish(server, ann.id, seconds=len(line) * 1000)
    page = await visit(f"/game/{record.id}")
    await table(page).wait_for()
    await page.clock.install()
    position = page.get_by_role("slider")
    await page.keyboard.press("Space")
    await page.clock.fast_forward(2_500_000)
    await expect(position).to_have_value("2")
    await page.get_by_label("Speed").select_option("8×")
    await page.clock.fast_forward(3_500_000 // 8)
    await expect(position).to_have_value("5")
    await press(page, "Pause")
    await page.clock.fast_forward(5_000_000)
    await expect(position).to_have_value("5")
    await press(page, "Play")
    await page.clock.fast_forward(len(line) * 1_000_000 // 8)
    await expect(position).to_have_value(str(len(line)))
    await expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


async def test_play_from_here_is_unranked_and_back_returns_to_the_position(server, ann, visit):
    record = await finish(server, ann.id, deal=12, variant="penguin")
    board = Game(deal(12, "penguin"), line_of(12, "penguin")[:15]).board
    page = await visit(f"/game/{record.id}?at=14", ann)
    await press(page, "Step forward")
    await expect(page.get_by_role("button", name="Report")).to_have_count(0)
    await press(page, "Play from here")
    await expect_status(page, "playing")
    game = (await ann.ok("resume", game=await game_id(page)))["game"]
    assert (game["ranked"], board_of(game)) == (False, board)
    await page.go_back()
    await expect_status(page, "won")
    await expect_board(page, board)


async def test_giving_up_leads_to_a_review_that_shows_and_judges_moves_on_a_phone(ann, visit):
    start, moves = planted_loss("seahaven", 0)
    before = Game(start, moves[:-1]).board
    game = await ann.start(variant="seahaven", position=Layout.of(start).model_dump())
    await ann.play(game, moves)
    page = await visit(f"/game/{game['id']}", ann, size=PHONE, touch=True)
    await expect_status(page, "playing")
    await ann.play(game, ["resign"])
    await page.get_by_role("link", name="Review").click()

    finding = page.get_by_role("group", name=f"Lost at move {len(moves)}")
    await finding.get_by_role("button", name="keeps it alive").click()
    await expect_board(page, before)
    await press(page, "Play from here")
    await expect_status(page, "playing")
    await expect_board(page, before)
    await page.go_back()
    await expect(finding).to_be_visible()
    await press(page, "Step forward")
    await expect_board(page, Game(start, moves).board)
    await expect(page.locator(".plot-reading")).to_have_text("Cannot be won")
    await finding.get_by_role("button", name="Solver's line").click()
    await press(page, "Step forward")
    instead = (await ann.ok("review", game=game["id"]))["losing_move"]["instead"]
    await expect_board(page, Game(start, [*moves[:-1], instead]).board)
    assert (await accessibility_faults(page), await sideways_scroll(page)) == ([], 0)
    await press(page, "To the end")
    await expect(page.locator("[data-pile=h]")).to_have_count(52)
    await press(page, "Back to the game")
    await expect_board(page, before)

    await finding.get_by_role("button", name="Find a better move").click()
    await expect_board(page, before)
    said = page.get_by_role("group", name="Find a better move").get_by_role("status")

    await play(page, before, moves[-1:], tap)
    await expect(said).to_contain_text("That is what was played")
    await press(page, "Try again")
    await expect_board(page, before)
    line = (await ann.ok("review", game=game["id"]))["losing_move"]["line"]
    await play(page, before, line[:1], tap)
    await expect(said).to_contain_text(f"Well found! The solver found a win in {len(line)} moves")
    await expect(said).to_be_in_viewport(ratio=1)
    assert (await accessibility_faults(page), await sideways_scroll(page)) == ([], 0)
    await press(page, "To the end")
    await expect(page.locator("[data-pile=h]")).to_have_count(52)
    await press(page, "Try again")
    await press(page, "Step back")
    await expect(finding).to_be_visible()
    await expect(table(page)).to_have_attribute("role", "group")

    await page.get_by_role("radio", name="Moves").check()
    await expect(rows(page).nth(len(moves))).to_contain_text("Lost here")
    await press(page, "More")
    await expect(page.get_by_role("button", name="Export")).to_be_visible()


async def test_a_held_win_is_explained_to_its_player_and_reviewed(server, ann, visit):
    record = await finish(server, ann.id, wasted=9)
    await restand(server, record, "held", "Faster than a <b>person</b> can play")
    await ann.start(deal=1)
    page = await visit(f"/game/{record.id}", ann)
    await expect(page.locator(".notice")).to_contain_text("Faster than a <b>person</b> can play")
    await press(page, "Review this game")
    await press(page, "Keep it ranked")
    await press(page, "Review this game")
    await press(page, "Show the review")
    panel = page.get_by_role("region", name="Review")
    await expect(panel.get_by_role("group").first).to_contain_text("Detour, moves 1–")
    review = await ann.ok("review", game=record.id)
    await expect(panel).to_contain_text(f"Par{review['par']}Efficiency{review['efficiency']:.0%}")


async def test_a_review_says_what_is_proved_and_offers_its_own_player_a_puzzle(
    server, join, ann, visit
):
    async def wandering_win(player):
        line = line_of(1)
        start = Game(deal(1), line[:-5]).board
        game = await player.start(position=Layout.of(start).model_dump())
        await player.play(game, [line[-5], "undo", line[-5], "undo", *line[-5:]])
        return game

    game = await wandering_win(ann)
    finish = (await ann.ok("review", game=game["id"]))["finish"]
    page = await visit(f"/game/{game['id']}?review", ann)
    panel = page.get_by_role("region", name="Review")
    await expect(panel).to_contain_text("Par is the shortest possible win.")
    await expect(page.locator(".plot-reading")).to_contain_text("Shortest possible: ")
    await expect(panel).to_contain_text(f"You took {finish['taken']} moves from here.")
    offer = panel.get_by_role("link", name=f"Win in {finish['moves']}")
    await expect(offer).to_have_attribute("href", f"/puzzle?game={game['id']}")

    bobs = await wandering_win(await join(server, name="Bob"))
    await follow(page, f"/game/{bobs['id']}?review")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Bob")
    await expect(panel).to_contain_text("Efficiency")
    await expect(page.get_by_role("link", name="Win in")).to_have_count(0)


async def test_a_watched_daily_becomes_a_replay_once_it_is_over_and_unlocked(ann, visit):
    game = await ann.start(daily=True)
    page = await visit(f"/game/{game['id']}")
    await expect_status(page, "playing")
    await ann.play(game, ["3a", "resign"])
    await expect_status(page, "resigned")
    await page.reload()
    await expect(page.get_by_text("The cards are hidden")).to_be_visible()
    await press(page, "Show the cards")
    await page.get_by_role("dialog").get_by_role("button", name="Show the cards").click()
    await expect(rows(page).last).to_have_attribute("aria-current", "step")
    await expect(rows(page)).to_contain_text(["Start", "to a cell", "Gave up"])


async def test_exports_are_imported_as_their_own_games_and_cells_are_chosen(ann, visit):
    game = await ann.start(deal=2, variant="bakers")
    await ann.play(game, line_of(2, "bakers"))
    page = await visit("/import", ann)
    await page.get_by_label("Solution").fill((await ann.ok("export", game=game["id"]))["solution"])
    await press(page, "Step through")
    await expect(page.locator(".notice")).to_contain_text("Wins in")
    await expect(page.locator(".play-about")).to_have_text("Baker's Game · Imported")

    await page.go_back()
    line = line_of(4)  # deal 4 sends an Ace home at once, which an export writes as a move
    await page.get_by_label("Solution").fill(format_solution(deal(4), line, title="4"))
    await press(page, "Step through")
    said = f"Wins in {len(line) + 1} moves.*It scores {len(line)} here"
    await expect(page.locator(".notice")).to_contain_text(re.compile(said))

    await page.go_back()
    await page.get_by_label("Solution").fill("#1\n3a")
    await page.get_by_label("Cells").select_option("2")
    await press(page, "Step through")
    await expect(page.locator(".play-about")).to_have_text("FreeCell with 2 cells · Imported")
    await press(page, "Play from here")
    await expect_status(page, "playing")
    played = (await ann.ok("resume", game=await game_id(page)))["game"]
    assert played["board"]["cells"] == [None, None]


async def test_pasted_text_is_corrected_stepped_through_and_played(ann, visit):
    page = await visit("/import", ann)
    board, solution = page.get_by_label("Deal number or board"), page.get_by_label("Solution")
    for text, said in [("#1\n3a\n3b zz", "Line 3 of the solution"), ("é" * 40_000, "too long")]:
        await solution.fill(text)
        await press(page, "Step through")
        await expect(page.get_by_role("alert")).to_contain_text(said)

    await solution.fill("#1\n3a\n1a")
    await press(page, "Step through")
    await expect(page.locator(".notice")).to_contain_text("move 2, 1a, on line 3")
    await page.keyboard.press("End")
    await expect(page.locator("[data-card='2H']")).to_have_attribute("data-pile", "a")
    assert (await accessibility_faults(page), await sideways_scroll(page)) == ([], 0)

    await page.go_back()
    await expect(solution).to_have_value("#1\n3a\n1a")
    await page.go_forward()
    await page.reload()
    await press(page, "Edit the text")
    await expect(solution).to_have_value("#1\n3a\n1a")
    await page.get_by_label("Game", exact=True).select_option("Eight Off")
    await board.fill(format_board(start := deal(2, "eight-off")))
    await press(page, "Play the board")
    await play(page, start, line_of(2, "eight-off")[:1])

    async def stored():
        return [game for game in (await ann.ok("games.open"))["games"] if game["seq"]]

    (game,) = await eventually(stored)
    assert (game["origin"], game["ranked"]) == ("position", False)
    await follow(page, "/play")
    await expect(page.get_by_label("Game", exact=True)).to_have_value("freecell")

    await follow(page, "/import")
    await page.set_viewport_size({"width": 360, "height": 400})  # a refusal falls below the fold
    await board.fill("no cards")
    await page.get_by_role("button", name="Step through").dispatch_event("click")
    await expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
