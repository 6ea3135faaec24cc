import re

from playwright.async_api import expect

from freecell_server.store.backup import Archive
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE
from tests.support.players import PASSWORD
from tests.support.results import column
from tests.support.servers import forked_server
from tests.support.table import press
from tests.support.waiting import eventually


async def test_an_owner_claims_and_runs_a_server_with_no_shell(redis, visitors, join, tmp_path):
    arguments = ("--redis-url", redis.url, "--data-dir", tmp_path)
    async with forked_server(*arguments, FREECELL_FAIR_PLAY="true") as server:
        link = (await eventually(lambda: re.search(r"http\S+/owner/\w+", server.output)))[0]
        quick = await join(server, name="Quick")
        await quick.win(await quick.start(deal=1))
        await eventually(lambda: "freecell admin clear" in server.output)
        visitor = await visitors.open(f"{server.url}/admin")
        await expect(visitor.get_by_text("This is for the site's owners")).to_be_visible()
        await expect(visitor.locator("main").get_by_role("link", name="Sign in")).to_be_visible()

        page = await visitors.open(link, size=PHONE)

        async def open_tab(name):
            await page.get_by_role("tab", name=name).click()
            await expect(page.locator("main .loading")).to_have_count(0)
            assert (await accessibility_faults(page), await sideways_scroll(page)) == ([], 0)

        await page.get_by_label("Your name").fill("Olga")
        await page.get_by_label("Choose a password").fill(PASSWORD)
        await press(page, "Become the owner")
        await press(page, "I have kept it")
        await expect(page.get_by_text("1 case waits for a ruling")).to_be_visible()
        await visitor.goto(link)
        await expect(visitor.get_by_text("This link no longer works")).to_be_visible()
        await visitor.goto("/leaderboard")

        await open_tab("Settings")
        await page.get_by_label("Site name").fill("Oak Street")
        await press(page, "Save")
        await expect(visitor.locator(".brand")).to_have_text("Oak Street")
        await press(page, "Make it private")
        await press(page.get_by_role("dialog"), "Make it private")
        await expect(visitor.get_by_text("By invitation only")).to_be_visible()

        await open_tab("People")
        await press(page, "Invite")
        address = page.get_by_role("dialog").get_by_label("Link", exact=True)
        first = await address.input_value()
        await join(server, invite=first.rpartition("/")[2])
        await expect(address).not_to_have_value(first)  # it admitted one person
        await press(page, "Close")

        await open_tab("Use")
        await expect(page.get_by_text("1 newcomer in these days")).to_be_visible()
        await open_tab("Health")
        await press(page, "Download a backup")
        await page.get_by_label("Password").fill(PASSWORD)
        async with page.expect_download() as download:
            await press(page.get_by_role("dialog"), "Download")
        assert list(Archive(await (await download.value).path()))
        await page.get_by_role("link", name="Open the queue").click()
        await press(page, "Let it count")
        await expect(page.get_by_text("No result is held or reported")).to_be_visible()
        assert await column(quick, "deal", deal=1) == [quick.id]
