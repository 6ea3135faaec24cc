from playwright.async_api import expect

from tests.support.accessibility import accessibility_faults
from tests.support.browser import PHONE, on_lan, settled, stored_token
from tests.support.waiting import eventually


async def cookie_holds(page, token):
    async def holds():
        return [one["value"] for one in await page.context.cookies()] == [token]

    await eventually(holds, "the cookie holds the token")


async def clear_storage(page):
    await page.evaluate("localStorage.clear()")
    await page.reload()


async def test_a_guest_outlasts_cleared_storage_on_a_lan_but_not_deletion(server, join, visitors):
    earlier = await join(server)
    page = await visitors.open(f"{on_lan(server.url)}/account", stored={"token": earlier.token})
    await cookie_holds(page, earlier.token)
    assert await page.evaluate("document.cookie") == ""
    await clear_storage(page)
    assert await stored_token(page) == earlier.token

    await page.get_by_role("button", name="Delete this guest").click()
    await page.get_by_role("button", name="Delete for good").click()
    await expect(page.get_by_text("Everything is deleted.")).to_be_visible()
    token = await stored_token(page)
    assert token != earlier.token
    await cookie_holds(page, token)


async def test_a_sign_in_link_can_be_pasted(server, join, visitors):
    code = (await (await join(server)).ok("link.create"))["code"]
    page = await visitors.open(f"{server.url}/account", size=PHONE, reduced_motion="reduce")
    await settled(page)
    await page.get_by_role("button", name="Paste a link").click()
    box = page.get_by_label("Link", exact=True)
    await box.fill(f"https://elsewhere.example/link/{code}")
    await box.press("Enter")
    await expect(page.get_by_text("That is not a link to this site")).to_be_visible()
    assert await accessibility_faults(page) == []
    await box.fill(f"Here you are: {server.url}/link/{code}.")
    await box.press("Enter")
    await expect(page.get_by_role("heading", name="Sign in as")).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)
