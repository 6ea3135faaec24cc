"""A win that the server has yet to hear of is kept, whatever happens to the browser."""

import json

import pytest
from playwright.async_api import expect

from freecell_engine import VARIANTS, Game, deal
from tests.support.browser import kept, type_ahead
from tests.support.table import (
    AFTER_PAINT,
    expect_board,
    expect_status,
    game_id,
    line_for,
    status_line,
    table,
)
from tests.support.waiting import eventually

PATH = "/deal/2?variant=seahaven"
START = deal(2, "seahaven")
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage[`x${n}`] = "x".repeat(size); } catch { size /= 2; }
    }
}"""


@pytest.fixture
def line():
    return line_for(2, "seahaven")


async def go_offline(link, *pages):
    link.cut()
    for page in pages:
        await expect(page.locator("body")).to_have_attribute("data-connection", "offline")


async def expect_stored(player, game, line):
    async def won():
        return (await player.ok("resume", game=game))["game"]["status"] == "won"

    await eventually(won, "the server has the win")
    log = await player.ok("log", game=game)
    assert [entry["action"] for entry in log["actions"]] == list(line)


@pytest.mark.parametrize("hears", [True, False], ids=["awake", "asleep"])
async def test_a_second_tab_neither_erases_an_unsent_win_nor_plays_past_it(
    sit, player, link, line, hears
):
    winner = await sit(PATH, url=link.url)
    game, other = await game_id(winner), await winner.context.new_page()
    if not hears:
        await other.add_init_script(
            "addEventListener('storage', (e) => e.stopImmediatePropagation())"
        )
    await other.goto(winner.url)
    await table(other).wait_for()
    await go_offline(link, winner, other)
    await type_ahead(other, "1c")
    await other.evaluate(AFTER_PAINT)
    await expect_board(winner, Game(START, ["1c"]).board)
    await type_ahead(winner, "u" + "".join(line))
    await expect(status_line(winner)).to_contain_text("Your win will be sent")
    await winner.close()

    await type_ahead(other, "2d")
    await expect(status_line(other)).to_contain_text("Your win will be sent")
    link.mend()
    await expect_status(other, "won")
    await expect_stored(player, game, ["1c", "undo", *line])


async def test_full_storage_is_said_at_once_and_the_wins_are_still_sent(sit, player, link, line):
    page = await sit(PATH, url=link.url)
    game = await game_id(page)
    await go_offline(link, page)
    await page.evaluate(FILL_STORAGE)
    await type_ahead(page, line[0])
    await expect(page.get_by_text("This browser cannot save")).to_be_visible()
    await type_ahead(page, "".join(line[1:]))
    await expect(status_line(page)).to_contain_text("Your win will be sent")

    await type_ahead(page, "n")
    await page.get_by_label("Play deal number").fill("3")
    await page.keyboard.press("Enter")
    await expect(page.locator(".play-about")).to_contain_text("Offline")
    await type_ahead(page, "".join(line_for(3, "seahaven")))
    await expect_status(page, "won")
    link.mend()
    await expect(page.get_by_text("Sent 1 game that you played offline")).to_be_visible()
    await expect_stored(player, game, line)


async def test_what_the_last_release_left_unsent_is_adopted(site, player, visitors, line):
    """The keys and fields are those that release 1.1 wrote."""
    game = await player.start(deal=2, variant="seahaven")
    await player.play(game, line[:1])
    fields = "id player name bot variant cells terms origin deal day race board started_ms"
    old = {field: game[field] for field in fields.split()}
    old |= {"ranked": False, "timed_out": False, "hidden": None, "home": 0, "solved": 0}
    rules = "key name columns cells dealt_to_cells builds empty_column_takes run_limit has_beak"
    rules += " fewer_cells"
    start = {
        "variant": {field: getattr(VARIANTS["seahaven"], field) for field in rules.split()},
        "ranks": "A23456789TJQK",
        "columns": START.columns,
        "cells": START.cells,
        "heights": START.heights,
    }

    def begun_offline(name, actions, status):
        counts = {"seq": len(actions), "moves": len(actions), "elapsed_ms": 900 * len(actions)}
        terms = {"contests": {}, "help": "allowed", "undo": True, "offline": True}
        its = {**old, **counts, "id": name, "status": status, "terms": terms}
        return {"game": its, "start": start, "actions": actions, "pauses": [900] * len(actions)}

    stored = {
        "token": player.token,
        "player": {"id": game["player"], "name": game["name"], "bot": False},
        f"unsent.{game['id']}": {"after": 1, "actions": line[1:]},
        "game.offline-1": begun_offline("offline-1", line, "won"),
        "game.offline-2": begun_offline("offline-2", line[:2], "playing"),
    }
    page = await visitors.open(f"{site.url}/game/offline-2", stored=stored)
    await expect_board(page, Game(START, line[:2]).board)
    await expect(page.get_by_text("Sent 1 game that you played offline")).to_be_visible()
    await expect_stored(player, game["id"], line)
    assert await kept(page, "token") == player.token
    await type_ahead(page, "".join(line[2:]))
    await expect_status(page, "won")


async def test_offline_play_begins_while_a_stalled_link_is_still_open(sit):
    page = await sit("/deal/1")
    stalled = []

    def stall(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda frame: stalled.append(json.loads(frame)) if stalled else server.send(frame)
        )

    await page.route_web_socket("**/ws", stall)
    await page.reload()
    await expect(page.locator("body")).to_have_attribute("data-connection", "online")
    await table(page).wait_for()
    stalled.append({})
    await type_ahead(page, "n")
    await page.get_by_role("button", name="New random deal").click()
    await expect(page.locator(".play-about")).to_contain_text("Offline")
    assert "start" in [request.get("type") for request in stalled]
    assert await page.locator("body").get_attribute("data-connection") == "online"
