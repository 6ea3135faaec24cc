"""Play over a bad link, in two tabs, and against a server that disagrees."""

import json
import random

from playwright.async_api import expect

from freecell_engine import Game, deal, legal_moves
from tests.support.browser import PHONE, kept, type_ahead
from tests.support.lines import board_of
from tests.support.table import (
    AFTER_PAINT,
    expect_board,
    expect_status,
    figure,
    game_id,
    line_for,
    points,
    status_line,
    table,
)
from tests.support.waiting import eventually


async def stored(player, page):
    """The server's game, once the page has nothing left to send."""
    game = await game_id(page)

    async def delivered():
        return await page.evaluate(AFTER_PAINT) and not await kept(page, f"unsent.{game}")

    await eventually(delivered, "every action is acknowledged")
    return (await player.ok("resume", game=game))["game"]


async def test_rapid_input_over_a_slow_link_that_is_cut_twice(sit, player, link):
    page = await sit("/deal/617", url=link.url, reduced_motion="no-preference", size=PHONE)
    link.delay = 0.15
    chance, game, piles = random.Random(617), Game(deal(617)), "12345678abcdh"
    bases = dict(zip(piles, await points(page, *piles), strict=True))

    async def act():
        """Input whose outcome is known, so that any that was lost would show."""
        moves = legal_moves(game.board)
        undo = game.history and (not moves or chance.random() < 0.4)
        action = game.act("undo" if undo else chance.choice(moves))
        if action[0] in "abcd":
            await sweep(bases[action[0]], bases[action[1]])
        else:
            await type_ahead(page, "u" if undo else action)

    async def sweep(start, end):
        await page.mouse.move(*start)
        await page.mouse.down()
        await page.mouse.move(*end)
        await page.mouse.up()

    for _ in range(2):
        await expect(page.locator("body")).to_have_attribute("data-connection", "online")
        for _ in range(60):
            await act()
        link.cut()
        link.mend()
        for _ in range(40):
            await act()
    assert board_of(await stored(player, page)) == game.board

    for _ in range(20):
        (x, y), end = chance.sample(list(bases.values()), 2)
        start = x, y + chance.randrange(180)
        await sweep(start, chance.choice([start, end]))
    final = await stored(player, page)
    await expect(page.locator("[data-card]")).to_have_count(52)
    await expect(figure(page, "Moves")).to_have_text(str(final["moves"]))
    await expect_board(page, board_of(final))


async def test_a_win_played_without_a_connection_is_sent_after_a_reload(sit, player, link):
    page = await sit("/deal/2?variant=seahaven", url=link.url)
    first, *rest = line_for(2, "seahaven")
    link.cut()
    await page.keyboard.type(first)
    await expect(status_line(page)).to_have_text(
        "Reconnecting. Play on: your moves will be sent. The clock runs on."
    )
    await type_ahead(page, "".join(rest))
    await expect(status_line(page)).to_contain_text("Your win will be sent")
    await expect_status(page, "playing")
    game = await game_id(page)

    await page.reload()
    link.mend()
    await expect_status(page, "won")
    assert (await player.ok("resume", game=game))["game"]["moves"] == 1 + len(rest)


async def test_two_tabs_stay_in_step(sit):
    one = await sit("/deal/617")
    other = await one.context.new_page()
    await other.goto(one.url)
    await table(other).wait_for()
    await one.keyboard.type("1a2b")
    await expect_board(other, Game(deal(617), ["1a", "2b"]).board)
    await other.keyboard.type("u3c")
    await expect_board(one, Game(deal(617), ["1a", "3c"]).board)


async def test_the_server_wins_when_the_game_went_on_elsewhere(sit, player, link):
    page = await sit("/deal/617", url=link.url)
    link.cut()
    await page.keyboard.type("1a2b3c")
    await player.play({"id": await game_id(page), "seq": 0}, ["1a", "4d"])
    link.mend()
    await expect(status_line(page)).to_contain_text("played on elsewhere")
    await expect_board(page, Game(deal(617), ["1a", "4d"]).board)
    await page.keyboard.type("5b")
    assert board_of(await stored(player, page)) == Game(deal(617), ["1a", "4d", "5b"]).board


async def test_a_refused_move_is_taken_back_and_a_put_off_one_is_sent_again(sit, player):
    page = await sit("/deal/617")
    put_off = []

    def meddle(socket):
        server = socket.connect_to_server()

        def forward(frame):
            request = json.loads(frame)
            if request.get("move") == "5c" and not put_off:
                put_off.append(request)
                error = {"type": "error", "code": "unavailable", "message": "Later", "retry_ms": 1}
                socket.send(json.dumps({**error, "id": request["id"]}))
            else:
                server.send(frame.replace('"2b"', '"2a"'))

        socket.on_message(forward)

    await page.route_web_socket("**/ws", meddle)
    await page.reload()
    await table(page).wait_for()
    await page.keyboard.type("1a2b")
    await expect(status_line(page)).to_contain_text("Cell a already holds J♦")
    await expect_board(page, Game(deal(617), ["1a"]).board)

    await page.keyboard.type("5c6d")
    assert board_of(await stored(player, page)) == Game(deal(617), ["1a", "5c", "6d"]).board
    assert put_off


async def test_a_watcher_catches_up_after_a_cut(visitors, player, link):
    game = await player.start(deal=617)
    await player.play(game, ["1a", "2b"])
    page = await visitors.open(f"{link.url}/game/{game['id']}", reduced_motion="reduce")
    await expect_board(page, Game(deal(617), ["1a", "2b"]).board)
    link.cut()
    await player.play(game, ["undo", "3c"])
    link.mend()
    await expect_board(page, Game(deal(617), ["1a", "3c"]).board)
    await page.keyboard.type("4d")
    await player.play(game, ["undo"])
    await expect_board(page, Game(deal(617), ["1a"]).board)


async def test_play_goes_on_when_the_tables_extras_cannot_be_fetched(visitors, site):
    visitors.tolerate("Failed to load resource: net::ERR_FAILED")
    page = await visitors.open(f"{site.url}/rules")
    await page.route("**/tools.js", lambda route: route.abort())
    async with page.expect_event("requestfailed", lambda request: "tools.js" in request.url):
        await page.goto("/deal/617")
    await expect_board(page, Game(deal(617)).board)
    await page.keyboard.type("1a")
    await expect_board(page, Game(deal(617), ["1a"]).board)
