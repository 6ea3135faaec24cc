from playwright.async_api import expect

from tests.support.browser import on_lan, stored_token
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
