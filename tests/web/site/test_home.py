from playwright.async_api import expect

from freecell_server.deals.daily import daily_deal
from freecell_server.runtime.calendar import add_days
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, PHONE_SIDEWAYS, SMALLEST, follow, settled, spare_pixels
from tests.support.chat import SECRET, chat_service
from tests.support.clubs import found, go_to
from tests.support.contest_pages import win
from tests.support.results import finish, guest
from tests.support.table import press
from tests.support.tournaments import anytime


def link(page, name):
    return page.get_by_role("link", name=name)


async def test_a_newcomer_meets_one_button_an_easy_deal_once_and_a_menu_that_fits(server, visitors):
    page = await visitors.open(server.url, size=PHONE)
    await expect(page.get_by_role("timer")).to_be_visible()
    await settled(page)
    await expect(page.locator(".button.gold, .button.primary")).to_have_count(1)
    await expect(page.locator(".panel:visible")).to_have_count(0)
    await expect(link(page, "Race now")).to_be_in_viewport(ratio=0.8)

    offer = link(page, "Play an easy deal")
    await expect(offer).to_be_visible()
    await expect(link(page, "Deal 617")).to_have_count(0)
    await page.get_by_text("More games and famous deals").click()
    await expect(link(page, "Deal 1 ").first).to_have_attribute("href", "/deal/1")
    await link(page, "Deal 617").click()
    await expect(page.locator("[data-card]")).to_have_count(52)
    await page.go_back()
    await settled(page)
    await expect(link(page, "Deal 11982")).to_be_visible()
    await expect(offer).to_have_count(0)

    await press(page, "Menu")
    assert await page.locator(".account-link bdi").evaluate("(name) => name.offsetHeight") < 30
    for width, height in (SMALLEST, PHONE_SIDEWAYS):
        await page.set_viewport_size({"width": width, "height": height})
        await spare_pixels(page)
        for item in await page.locator("#site-menu > *").all():
            await expect(item).to_be_in_viewport(ratio=0.99)


async def test_a_player_comes_back_wins_and_plays_a_missed_day(server, clock, join, visitors):
    arena = server.arena
    missed = go_to(server, add_days(arena.today(), 1))
    number = await daily_deal(arena, "freecell", missed)
    ann, bob = await join(server, name="Ann"), await join(server, name="Bob")
    await finish(server, bob.id, 3000, day=missed, deal=number)
    await finish(server, ann.id, 2000, day=go_to(server, add_days(missed, 1)))
    today = go_to(server, add_days(missed, 2))
    await finish(server, await guest(server), 3000, day=today)

    page = await visitors.open(
        server.url, size=PHONE, stored={"token": ann.token}, reduced_motion="reduce"
    )
    main, ending = page.get_by_role("main"), page.locator(".ending")
    await expect(main).to_contain_text("Win it to make your streak 2 days")
    await expect(main).not_to_contain_text("New here?")
    await expect(main).not_to_contain_text("Keep your")
    await link(page, "Play today’s deal").click()
    await press(page, "Start")
    club = await found(ann, bob)  # only now, or the home page might have asked her to keep it
    await win(page, ann)
    for meaning in (
        "Your best time",
        "2-day streak",
        "Office: first to finish today",
        "Keep your 2-day",
    ):
        await expect(ending).to_contain_text(meaning)

    await bob.ok("race.join", race=(await ann.ok("race.create"))["race"]["id"])
    await anytime(clock, bob, club=club["id"], name="Friday cup")
    await follow(page, "/")
    await expect(page.get_by_role("heading", level=1)).to_have_text("You are 1st of 2 today")
    for name in ("Office", "Friday cup", "Go to the lobby"):
        await expect(link(page, name)).to_be_visible()
    await expect(main).not_to_contain_text("Keep your")
    assert (await accessibility_faults(page), await sideways_scroll(page)) == ([], 0)

    await page.locator(f".home-streak a[href='/daily?day={missed}']").click()
    await expect(page.get_by_role("table")).to_contain_text("Bob")
    await expect(page.locator("[data-card]")).to_have_count(0)
    await press(page, "Start")
    await win(page, ann)
    await expect(ending).to_contain_text("Your time would have been 1st of 2")
    await link(ending, "Leaderboard").click()
    await link(page, "Play this deal").click()
    await expect(main).to_contain_text("You won it late")
    await press(page, "Another day")
    await expect(page.get_by_role("button", name="you won late")).to_have_count(1)

    await follow(page, "/daily?day=2020-01-01")
    await expect(main).to_contain_text("That day had no deal")
    await follow(page, f"/daily?day={today}")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Today’s FreeCell")

    await page.locator("a.brand").click()  # the home page is whole on each return to it
    await expect(page.locator(".home-streak")).to_be_visible()
    await expect(link(page, "Daily puzzle")).to_be_visible()


async def test_an_organiser_adds_a_webhook_and_hears_that_it_fails(servers, join, visitors):
    async with chat_service() as chat:
        server = await servers(webhook_hosts=chat.origin)
        ann = await join(server)
        club = await found(ann, await join(server))
        settings = f"{server.url}/club/{club['id']}?tab=settings"
        page = await visitors.open(settings, size=PHONE, stored={"token": ann.token})
        main = page.get_by_role("main")
        await page.get_by_label("Webhook address").fill("https://chat.invalid/elsewhere")
        await press(page, "Add")
        await expect(main).to_contain_text("Paste a whole webhook address")
        await page.get_by_label("Webhook address").fill(chat.discord)
        await press(page, "Add")
        await press(page, "Send a test")
        await expect(page.get_by_text("The chat has taken the test post")).to_be_visible()
        assert (await chat.received(1)).body["content"].endswith(settings.partition("?")[0])
        assert SECRET not in await page.content()

        chat.answers.append((404, {}))
        server.clock.advance(1000)
        await ann.ok("club.test_webhook", club=club["id"])
        await follow(page, "/")
        await expect(main).to_contain_text("Keep your club")
        await link(page, "See why").click()
        await expect(main).to_contain_text("Posting has stopped")
        assert await accessibility_faults(page) == []
