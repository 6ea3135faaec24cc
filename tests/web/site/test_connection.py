import asyncio
import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from tests.support.browser import (
    CONNECTION,
    follow,
    kept,
    on_lan,
    settled,
    spare_pixels,
    stored_token,
)
from tests.support.redis_servers import redis_server
from tests.support.servers import local_server
from tests.support.waiting import eventually


async def with_connection(page, code):
    return await page.evaluate(f"async () => (async (connection) => {code})({CONNECTION})")


class Tap:
    """Stands between a visitor's tabs and the server, to read requests and to break the link."""

    def __init__(self):
        self.sent = []
        self.received = []
        self.links = []
        #: For each link, by id, the requests whose reply has not reached the browser.
        self.unanswered = []
        self.silenced = []
        self.flowing = asyncio.Event()
        self.flowing.set()

    def attach(self, browser_side):
        server_side = browser_side.connect_to_server()
        self.links.append(browser_side)
        self.unanswered.append(unanswered := {})

        def answer(text):
            if browser_side not in self.silenced:
                self.received.append(message := json.loads(text))
                unanswered.pop(message.get("id"), None)
                browser_side.send(text)

        async def forward(text):
            self.sent.append(request := json.loads(text))
            unanswered[request["id"]] = request["type"]
            await self.flowing.wait()
            if browser_side not in self.silenced:
                server_side.send(text)

        browser_side.on_message(forward)
        server_side.on_message(answer)

    def of_type(self, kind):
        return [request for request in self.sent if request["type"] == kind]


@pytest.fixture
async def tapped(visitors):
    page, tap = await visitors.open(), Tap()
    await page.context.route_web_socket("**/ws", tap.attach)
    return page, tap


async def test_tabs_opened_together_on_a_lan_make_one_guest(server, tapped):
    first, tap = tapped
    tabs = [first, await first.context.new_page()]
    await spare_pixels(tabs[1])
    tap.flowing.clear()
    # Time stands still, so that a slow machine cannot outlast the first tab's claim.
    await first.clock.set_fixed_time(server.clock.now() / 1000)
    await asyncio.gather(*(tab.goto(on_lan(server.url) + "/rules") for tab in tabs))
    await eventually(lambda: len(tap.links) >= 2 and tap.sent, "both tabs have connected")
    tap.flowing.set()

    players = [await with_connection(tab, "(await connection.ready()).id") for tab in tabs]
    assert players[0] == players[1]
    welcomed = {one["player"]["id"] for one in tap.received if one["type"] == "welcome"}
    assert welcomed == {players[0]}


@pytest.mark.parametrize("same_tab", [True, False])
async def test_a_page_left_before_its_welcome_does_not_send_the_next_offline(
    server, tapped, same_tab
):
    page, tap = tapped
    now = server.clock.now() / 1000
    tap.flowing.clear()
    await page.clock.set_fixed_time(now)  # the first page's claim to make the guest never ends
    await page.goto(f"{server.url}/rules")
    await eventually(lambda: tap.of_type("hello"), "the first page says hello")
    tap.silenced += tap.links
    tap.flowing.set()
    if not same_tab:
        first, page = page, await page.context.new_page()
        await spare_pixels(page)
        await first.close()

    await page.goto(f"{server.url}/deal/617")
    if not same_tab:
        await eventually(lambda: len(tap.of_type("ping")) >= 4, "a stalled link would be given up")
        await page.clock.set_fixed_time(now + 5)
    await expect(page.locator("[data-game]")).to_have_attribute("data-game", re.compile(r"^\w+$"))


async def test_a_token_that_is_not_known_gives_way_to_a_new_guest(server, visitors):
    page = await visitors.open(f"{server.url}/rules", stored={"token": "forgotten"})
    await expect(page.get_by_text("signed out, and are now playing as a new guest")).to_be_visible()
    token = await stored_token(page)
    assert token != "forgotten"
    await page.reload()
    assert await stored_token(page) == token


async def test_a_broken_link_fails_plain_requests_and_repeats_those_that_may_be(server, tapped):
    page, tap = tapped
    await page.goto(f"{server.url}/rules")
    await settled(page)
    tap.silenced.append(tap.links[0])
    outcomes = asyncio.create_task(
        with_connection(
            page,
            """Promise.all([
                connection.request("par", { deal: 0 }, { retry: true }).catch((e) => e.code),
                connection.request("daily").catch((e) => e.code),
                connection.request("daily", {}, { retry: true }).then((reply) => reply.attempt),
                new Promise((resolve) => connection.onReconnect(() => resolve("back"))),
            ])""",
        )
    )
    await eventually(lambda: len(tap.of_type("daily")) >= 2, "the requests are under way")
    await tap.links[0].close()
    assert await outcomes == ["bad_request", "disconnected", "open", "back"]


async def test_a_link_that_has_gone_silent_is_replaced(server, tapped):
    page, tap = tapped
    await page.clock.install()
    await page.goto(f"{server.url}/rules")
    token = await stored_token(page)
    tap.silenced.append(tap.links[-1])
    # The links that replace it are kept waiting too, and send pings of their own.
    unanswered = tap.unanswered[-1]
    tap.flowing.clear()

    async def given_up():
        await page.clock.run_for(10_000)
        return "Reconnecting" in await page.get_by_role("banner").text_content()

    await eventually(given_up, "the page gives the link up")
    await eventually(lambda: "ping" in unanswered.values(), "the tap has the ping")
    assert [*unanswered.values()].count("ping") == 1

    tap.flowing.set()
    await expect(page.get_by_role("banner")).not_to_contain_text("Reconnecting")
    assert tap.of_type("hello")[-1]["token"] == token


async def test_over_plain_http_a_game_starts_and_text_is_copied(server, visitors):
    page = await visitors.open(on_lan(server.url) + "/daily")
    assert await page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    await page.get_by_role("button", name="Start", exact=True).click()
    await expect(page.locator("[data-card]")).to_have_count(52)

    race = await with_connection(page, "(await connection.request('race.create')).race.id")
    await follow(page, f"/race/{race}")
    await page.get_by_role("button", name="Invite").first.click()
    await follow(page, "/play")
    await page.get_by_label("Deal number").click()
    await page.keyboard.press("ControlOrMeta+v")
    await expect(page.get_by_label("Deal number")).to_have_value(
        f"{on_lan(server.url)}/race/{race}"
    )


async def test_a_start_on_the_wrong_store_locks_no_guest_out(redis, visitors, join):
    visitors.tolerate_outage()
    async with local_server(redis.url) as server:
        ann, port = await join(server, name="Ann"), urlsplit(server.url).port
        stored = {"token": ann.token, "deals": "hers"}
        page = await visitors.open(f"{server.url}/healthz", stored=stored)

    async def visit():
        async with page.expect_response("**/identity/keep"):
            await page.goto("/rules")
        known = await stored_token(page), await kept(page, "deals")
        await page.goto("/healthz")
        return known

    for keeper in ("release 1.1", "this release", "the cookie"):
        with redis_server() as empty:
            async with local_server(empty.url, port=port):
                token, deals = await visit()
                assert (token == ann.token, deals) == (False, None), keeper
        if keeper == "the cookie":
            await page.evaluate("localStorage.clear()")
        async with local_server(redis.url, port=port):
            assert await visit() == (ann.token, None if keeper == "the cookie" else "hers"), keeper


async def test_a_stranger_at_a_private_door_waits_for_no_other_tab(servers, visitors):
    server = await servers(invite_only=True)
    page = await visitors.open()
    # While time stands still, a claim that is not given up never ends.
    await page.clock.set_fixed_time(server.clock.now() / 1000)
    for path in ("/", "/daily"):
        await page.goto(server.url + path)
        await expect(page).to_have_url(re.compile("/invite"))
        await expect(page.get_by_role("heading", level=1)).to_be_visible()
