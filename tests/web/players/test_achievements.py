"""What adds up in a profile: the journey, medals and an emblem."""

from playwright.async_api import expect

from tests.support.accessibility import accessibility_faults
from tests.support.browser import CONNECTION, PHONE
from tests.support.results import finish


async def test_from_the_profile_to_medals_the_map_and_the_next_deal(server, visitors, join):
    ann = await join(server, name="Ann")
    await finish(server, ann.id, 100, deal=1, wasted=30)
    await finish(server, ann.id, deal=2, ranked=False)
    await finish(server, ann.id, deal=3, won=False)
    page = await visitors.open(server.url + "/player/Ann", stored={"token": ann.token}, size=PHONE)
    await expect(page.get_by_role("img", name="Swift")).to_be_visible()
    await expect(page.get_by_role("table", name="Bests by grade")).to_contain_text("1:40.0")
    await page.locator('main a[href="/medals"]').click()
    await expect(page.locator(".medal-list li").first).to_contain_text("Earned")

    await page.go_back()
    await page.get_by_role("link", name="Map").click()
    for name in ("Deal 1: Won", "Deal 2: Won with help", "Deal 3: Tried"):
        await expect(page.get_by_role("link", name=name, exact=True)).to_be_visible()
    assert await accessibility_faults(page) == []
    await page.get_by_role("button", name="Deals 31,001–32,000").click()
    await expect(page.get_by_role("heading", name="Deals 31,001–31,100")).to_be_visible()
    await page.get_by_role("link", name="Play deal 3").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Deal 3")


async def test_an_emblem_shows_beside_the_name_and_back_survives_a_rename(server, visitors, join):
    ann = await join(server, name="Ann")
    await finish(server, ann.id, deal=1)
    page = await visitors.open(server.url + "/player/Ann", stored={"token": ann.token})
    await page.get_by_role("button", name="Emblem").click()
    await page.get_by_label("Moon").check()
    await page.get_by_label("Teal").check()
    await page.get_by_role("button", name="Save").click()
    emblem = '.emblem[data-shape="moon"][data-colour="teal"]'
    await expect(page.locator(f"h1 {emblem}")).to_be_visible()

    await page.get_by_label("Lost", exact=True).check()
    await page.get_by_role("link", name="1", exact=True).click()
    await expect(page.locator(f".board-table {emblem}")).to_be_visible()
    await page.evaluate(f"""async () => {{
        const connection = {CONNECTION};
        const {{player}} = await connection.request("account.rename", {{name: "Bea"}});
        connection.setPlayer(player);
    }}""")
    await page.go_back()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Bea")
    await expect(page.get_by_label("Lost", exact=True)).to_be_checked()
    assert page.url.endswith("/player/Bea?result=lost")
