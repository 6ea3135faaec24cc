from playwright.async_api import expect

from freecell_engine import deal
from freecell_server.deals.daily import daily_deal
from freecell_server.runtime.calendar import add_days
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, PHONE_SIDEWAYS, SMALLEST, settled
from tests.support.chat import SECRET, chat_service
from tests.support.clubs import found, go_to
from tests.support.results import finish, guest
from tests.support.table import line_for, play, press
from tests.support.tournaments import anytime


def link(page, name):
    return page.get_by_role("link", name=name)


async def test_a_newcomer_meets_one_button_no_empty_panel_and_a_menu_that_fits(server, visitors):
    page = await visitors.open(server.url, size=PHONE)
    await expect(page.get_by_role("timer")).to_be_visible()
    await settled(page)
    await expect(page.locator(".button.gold, .button.primary")).to_have_count(1)
    await expect(page.locator(".panel:visible")).to_have_count(0)
    await expect(link(page, "Race now")).to_be_in_viewport(ratio=0.8)

    await press(page, "Menu")
    assert await page.locator(".account-link bdi").evaluate("(name) => name.offsetHeight") < 30
    for width, height in (SMALLEST, PHONE_SIDEWAYS):
        await page.set_viewport_size({"width": width, "height": height})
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
    club = await found(ann, bob)
    await link(page, "Play today’s deal").click()
    await press(page, "Start")
    todays = await daily_deal(arena, "freecell", today)
    await play(page, deal(todays), line_for(todays))
    for meaning in (
        "Your best time",
        "2-day streak",
        "Office: first to finish today",
        "Keep your 2-day",
    ):
        await expect(ending).to_contain_text(meaning)

    await bob.ok("race.join", race=(await ann.ok("race.create"))["race"]["id"])
    await anytime(clock, bob, club=club["id"], name="Friday cup")
    await page.goto("/")
    await expect(page.get_by_role("heading", level=1)).to_have_text("You are 1st of 2 today")
    for name in ("Office", "Friday cup", "Go to the lobby"):
        await expect(link(page, name)).to_be_visible()
    await expect(main).not_to_contain_text("Keep your")
    assert (await accessibility_faults(page), await sideways_scroll(page)) == ([], 0)

    await page.locator(f".home-streak a[href='/daily?day={missed}']").click()
    await expect(page.get_by_role("table")).to_contain_text("Bob")
    await expect(page.locator("[data-card]")).to_have_count(0)
    await press(page, "Start")
    await play(page, deal(number), line_for(number))
    await expect(ending).to_contain_text("Your time would have been 1st of 2")
    await link(ending, "Leaderboard").click()
    await link(page, "Play this deal").click()
    await expect(main).to_contain_text("You won it late")
    await press(page, "Another day")
    await expect(page.get_by_role("button", name="you won late")).to_have_count(1)

    await page.goto("/daily?day=2020-01-01")
    await expect(main).to_contain_text("That day had no deal")
    await page.goto(f"/daily?day={today}")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Today’s FreeCell")


async def test_the_home_page_is_whole_on_each_return_to_it(server, join, visitors):
    ann = await join(server)
    await finish(server, ann.id)
    page = await visitors.open(server.url, stored={"token": ann.token})
    for _ in range(2):
        await expect(page.locator(".home-streak")).to_be_visible()
        await link(page, "Privacy").click()
        await expect(page.get_by_role("heading", level=1)).to_contain_text("Privacy")
        await page.locator("a.brand").click()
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
        await page.goto("/")
        await expect(main).to_contain_text("Keep your club")
        await link(page, "See why").click()
        await expect(main).to_contain_text("Posting has stopped")
        assert await accessibility_faults(page) == []
