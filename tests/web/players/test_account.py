import json

from playwright.async_api import expect

from freecell_server.accounts.invites.invitations import create_invite
from freecell_server.accounts.moderation import ban
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, follow, on_lan, settled, spare_pixels, stored_token
from tests.support.players import PASSWORD, board_rows, jobs_done, win_deal
from tests.support.table import press
from tests.support.waiting import eventually

NAME = "<b>Zoë</b>/#1?"


async def submit(within, label, fields):
    """Fill in the form that has this button, and send it."""
    page = getattr(within, "page", within)
    form = within.locator("form").filter(has=page.get_by_role("button", name=label, exact=True))
    for name, value in fields.items():
        await form.get_by_label(name, exact=True).fill(value)
    await press(form, label)


async def plays_as(page, name):
    await expect(page.locator(".account-link")).to_have_text(name)


async def test_an_account_is_claimed_and_opened_in_a_second_browser(server, join, visitors):
    at_home, on_phone = await join(server), await join(server)
    games = [await win_deal(server, at_home, deal=1), await win_deal(server, on_phone, deal=2)]
    home = await visitors.open(f"{server.url}/account", stored={"token": at_home.token})
    await submit(home, "Create account", {"Name": on_phone.name, "Choose a password": PASSWORD})
    await expect(home.get_by_text("That name is taken")).to_be_visible()
    weak = {"Name": "my own name", "Choose a password": "my own name"}
    await submit(home, "Create account", weak)
    await expect(home.get_by_text("Your password cannot be your name")).to_be_visible()
    assert (await at_home.ok("account"))["player"]["name"] == at_home.name
    await submit(home, "Create account", {"Name": NAME, "Choose a password": PASSWORD})
    code = await home.locator(".recovery-code").inner_text()
    await press(home, "I have kept it")
    await expect(home.get_by_role("heading", level=1)).to_have_text(NAME)

    url = on_lan(f"{server.url}/account")
    phone = await visitors.open(url, size=PHONE, stored={"token": on_phone.token})
    other_tab = await phone.context.new_page()
    await spare_pixels(other_tab)
    await other_tab.goto("/daily")
    await plays_as(other_tab, on_phone.name)
    await submit(phone, "Sign in", {"Name": NAME, "Password": "wrong horse"})
    await expect(phone.get_by_text("That name and password do not match")).to_be_visible()
    await submit(phone, "Sign in", {"Password": PASSWORD})
    await expect(other_tab.get_by_text(f"Playing as {NAME}")).to_be_visible()
    await plays_as(other_tab, NAME)
    await other_tab.close()
    await expect(home.get_by_text("Signed in on 1 other device")).to_be_visible()
    assert await sideways_scroll(phone) == 0
    async with phone.expect_download() as download:
        await press(phone, "Download")
    data = json.loads((await (await download.value).path()).read_text())
    assert [each["game"]["id"] for each in data["games"]] == games
    await phone.get_by_role("link", name="Your profile").click()
    await expect(phone.get_by_role("heading", level=1)).to_contain_text(NAME)
    await expect(phone.locator(f'a[href^="/game/{games[1]}"]').first).to_be_attached()

    await press(home, "Sign out everywhere")
    await press(home.get_by_role("dialog"), "Sign out everywhere")
    await expect(phone.locator(".account-link")).not_to_have_text(NAME)
    await phone.close()
    await press(home, "Forgot your password?")
    fields = {"Name": NAME, "Recovery code": code, "New password": "battery staple"}
    await submit(home.get_by_role("dialog"), "Set password", fields)
    await expect(home.locator(".recovery-code")).not_to_have_text(code)
    await press(home, "I have kept it")
    await press(home, "Delete account")
    await submit(home.get_by_role("dialog"), "Delete for good", {"Password": "battery staple"})
    await expect(home.get_by_text("Playing as a guest")).to_be_visible()
    assert await server.arena.players.get(at_home.id) is None


async def test_a_merge_that_costs_a_win_is_asked_about(server, join, visitors, clock):
    ann, guest = await join(server, name="Ann"), await join(server)
    await ann.ok("account.claim", password=PASSWORD)
    await guest.start(daily=True)
    clock.advance(1000)
    won = await win_deal(server, ann, daily=True)
    page = await visitors.open(f"{server.url}/account", size=PHONE, stored={"token": guest.token})
    await submit(page, "Sign in", {"Name": "Ann", "Password": PASSWORD})
    await expect(page.get_by_role("dialog")).to_contain_text(
        "takes the account's win in the FreeCell daily"
    )
    assert await accessibility_faults(page) == []
    await press(page, "Sign in without merging")
    await plays_as(page, "Ann")
    await jobs_done(server)
    assert await board_rows(ann, board="daily") == [("Ann", won)]


async def test_a_recovery_code_whose_reply_is_lost_still_comes(server, join, visitors):
    page, losses = await visitors.open(), []

    def meddle(socket):
        async def answer(frame):
            if not (losses and json.loads(frame).get("recovery_code")):
                socket.send(frame)
            elif losses.pop() == "link":
                await socket.close()

        socket.connect_to_server().on_message(answer)

    async def shown_code():
        code = await page.locator(".recovery-code").inner_text()
        await press(page, "I have kept it")
        return code

    await page.route_web_socket("**/ws", meddle)
    await page.goto(f"{server.url}/account")
    losses.append("link")
    await submit(page, "Create account", {"Name": "Ann", "Choose a password": PASSWORD})
    fields = {"Name": "Ann", "Recovery code": await shown_code(), "New password": "battery staple"}

    await press(page, "Sign out")
    await press(page, "Forgot your password?")
    losses.append("link")
    await submit(page.get_by_role("dialog"), "Set password", fields)
    assert await shown_code() != fields["Recovery code"]

    losses.append("reply")
    await press(page, "Make a new code")
    await submit(page.get_by_role("dialog"), "Make a code", {"Password": "battery staple"})
    await eventually(lambda: not losses, "the reply is lost")
    await page.goto(f"{server.url}/rules")
    await page.get_by_role("link", name="Make a new one").click()
    await press(page, "Make a code")
    await submit(page.get_by_role("dialog"), "Make a code", {"Password": "battery staple"})
    code = await shown_code()
    await expect(page.get_by_role("main").get_by_text("did not reach you")).to_be_hidden()
    await (await join(server)).ok(
        "account.recover", name="Ann", recovery_code=code, new_password=PASSWORD
    )


async def test_a_link_opened_or_pasted_moves_a_guest_to_another_device_once(server, visitors):
    laptop = await visitors.open(f"{server.url}/account")
    await press(laptop, "Link a device")
    await expect(laptop.get_by_role("img", name="QR code")).to_be_visible()
    assert await accessibility_faults(laptop) == []
    link = await laptop.get_by_label("Link", exact=True).input_value()
    phone = await visitors.open(link, size=PHONE)
    await expect(phone.get_by_role("heading", name="Sign in as")).to_be_visible()

    await follow(phone, "/account")
    await press(phone, "Paste a link")
    box = phone.get_by_label("Link", exact=True)
    await box.fill(link.replace(server.url, "https://elsewhere.example"))
    await box.press("Enter")
    await expect(phone.get_by_text("That is not a link to this site")).to_be_visible()
    assert await accessibility_faults(phone) == []
    await box.fill(f"Here you are: {link}.")
    await box.press("Enter")
    await expect(phone.get_by_role("heading", name="Sign in as")).to_be_visible()
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    await press(phone, "Sign in")
    await expect(laptop.get_by_role("dialog")).to_have_count(0)

    await press(phone, "Change name")
    await submit(phone.get_by_role("dialog"), "Save", {"Name": "Bo"})
    await plays_as(laptop, "Bo")
    await follow(phone, link)
    await expect(phone.get_by_role("heading", name="This link no longer works")).to_be_visible()


async def test_a_private_server_lets_in_the_invited_and_its_members(servers, visitors, clock):
    server = await servers(invite_only=True)
    invite = await create_invite(server.arena.store, clock.now(), 1)
    ann = await visitors.open(f"{server.url}/deal/617")
    await expect(ann.get_by_role("heading", name="By invitation only")).to_be_visible()
    await submit(ann, "Continue", {"Invite link": f"{server.url}/invite/{invite.code}"})
    await submit(ann, "Join", {"Your name": "Ann"})
    await expect(ann.locator("[data-card]")).to_have_count(52)

    await follow(ann, "/account")
    await submit(ann, "Create account", {"Choose a password": PASSWORD})
    await press(ann, "I have kept it")
    await press(ann, "Invite")
    link = await ann.get_by_label("Link", exact=True).input_value()
    other = await visitors.open(f"{server.url}/invite/{invite.code}", size=PHONE)
    await expect(other.get_by_role("heading", level=1)).to_have_text("This invite no longer works")
    assert await accessibility_faults(other) == []
    await submit(other, "Sign in", {"Name": "Ann", "Password": PASSWORD})
    await plays_as(other, "Ann")

    await press(ann, "Close")
    await press(ann, "Sign out the others")
    await expect(other.get_by_text("You were signed out. Sign in again")).to_be_visible()
    await submit(other, "Sign in", {"Name": "Ann", "Password": PASSWORD})
    await expect(other.get_by_role("heading", name="By invitation only")).to_have_count(0)

    await ann.close()
    await follow(other, "/account")
    await press(other, "Sign out")
    await expect(other.get_by_role("heading", name="By invitation only")).to_be_visible()
    await other.goto(link)
    await press(other, "Join")
    await settled(other)
    newcomer = await server.arena.players.authenticate(await stored_token(other))
    await ban(server.arena, newcomer.id, "A second account")
    await expect(other.get_by_text("banned from this server. A second account")).to_be_visible()


async def test_a_banned_players_pages_give_the_reason(server, join, visitors):
    wire = await join(server)
    page = await visitors.open(f"{server.url}/rules", stored={"token": wire.token})
    await plays_as(page, wire.name)
    await ban(server.arena, wire.id, "Used a <solver>")
    reason = page.get_by_text("results do not count. Used a <solver>")
    await expect(reason).to_be_visible()
    await page.goto("/leaderboard")
    await expect(reason).to_be_visible()
    await follow(page, "/account")
    await settled(page)
    await expect(reason).to_be_visible()
