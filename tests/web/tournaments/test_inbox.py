"""The bell, and notifications, in real browsers."""

import json

import pytest
from playwright.async_api import expect

from freecell_server.push import delivery
from freecell_server.social.presence.storage import whereabouts_of
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import PHONE, Visitors, chromium, on_lan
from tests.support.contest_pages import visit
from tests.support.friends import befriend, lists_of
from tests.support.push import push_service
from tests.support.table import press
from tests.support.tournaments import duel
from tests.support.waiting import eventually

#: The browser's own would call its maker.
SUBSCRIBE = """(subscription) => {
    const { endpoint, ...keys } = subscription;
    PushManager.prototype.subscribe = async (options) => {
        window.subscribedWith = options.applicationServerKey;
        return { toJSON: () => ({ endpoint, keys }) };
    };
}"""
#: Only a person's own click may open a window, so this notes which would be opened.
CLICK_NOTIFICATION = """async () => {
    const [notification] = await registration.getNotifications();
    if (!notification) return null;
    const opened = new Promise((resolve) => (clients.openWindow = resolve));
    const click = new NotificationEvent("notificationclick", { notification });
    click.waitUntil = () => {};
    dispatchEvent(click);
    return [notification.body, await opened];
}"""


async def test_the_bell_counts_leads_to_pages_and_is_read_on_every_device(server, visitors, join):
    ann, bob = await join(server, name="Ann"), await join(server, name="<b>Bob</b>")
    phone = await visit(visitors, server.url + "/deal/1", ann, size=PHONE)
    desk = await visit(visitors, on_lan(server.url) + "/rules", ann)
    await bob.ok("friends.add", player=ann.id)
    await expect(desk.get_by_role("button", name="Inbox, 1 unread")).to_be_visible()
    await expect(phone.get_by_role("button", name="Inbox, 1 unread")).to_be_visible()
    request = phone.get_by_text("<b>Bob</b> wants to be friends")
    await expect(request).to_be_hidden()  # it must not cover the table
    await press(phone, "Inbox, 1 unread")
    await expect(request).to_be_visible()
    await expect(desk.get_by_role("button", name="Inbox", exact=True)).to_be_visible()
    assert (await accessibility_faults(phone), await sideways_scroll(phone)) == ([], 0)
    await press(phone.get_by_role("dialog").locator(".inbox"), "Accept <b>Bob</b>")
    await expect(phone.get_by_text("Nothing is waiting")).to_be_visible()
    assert await lists_of(ann) == {"friends": ["<b>Bob</b>"]}

    id_ = await duel(bob, ann)
    await phone.get_by_role("link", name="<b>Bob</b> challenges you to a duel of 1 deal").click()
    await expect(phone).to_have_url(f"{server.url}/tournament/{id_}")
    await press(desk, "Inbox")
    await desk.get_by_text("Notifications", exact=True).click()
    await expect(desk.get_by_text("Notifications need HTTPS")).to_be_visible()


@pytest.fixture
async def notified():
    async with chromium("--disable-gpu", "--disable-software-rasterizer", whole=True) as browser:
        visitors = Visitors(browser, thrifty=True)
        yield visitors
        assert visitors.errors() == []


async def test_push_is_offered_once_and_its_notification_opens_the_right_page(
    monkeypatch, servers, notified, join
):
    async def is_away():
        return not await whereabouts_of(server.arena.store, [ann.id])

    monkeypatch.setattr(delivery, "DELAY_MS", 0)
    async with push_service() as service:
        server = await servers(push_hosts=service.origin)
        ann, bob = await join(server, name="Ann"), await join(server, name="Bob")
        await befriend(ann, bob)
        key, id_ = (await ann.ok("push"))["key"], await duel(ann, bob)
        await ann.close()
        allowed = {"service_workers": "allow", "permissions": ["notifications"]}
        page = await visit(notified, f"{server.url}/tournament/{id_}", ann, **allowed)
        await page.evaluate(SUBSCRIBE, service.subscription)
        await press(page, "Notify me")
        await expect(page.get_by_text("Notifications are on.")).to_be_visible()
        assert await page.evaluate("subscribedWith") == key

        await press(page, "Inbox")
        await page.get_by_text("Notifications", exact=True).click()
        await page.get_by_label("Medals").uncheck()
        await page.get_by_label("Remind me").select_option("19")
        assert await accessibility_faults(page) == []
        await page.goto("about:blank")
        await eventually(is_away)
        await bob.ok("tournament.leave", tournament=id_)
        [push] = await service.received(1, key)

    devtools, found = await page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    await devtools.send("ServiceWorker.enable")
    await eventually(lambda: found)
    where = {"origin": server.url, "registrationId": found[0]["registrationId"]}
    await devtools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(push)})
    [worker] = page.context.service_workers
    shown = await eventually(lambda: worker.evaluate(CLICK_NOTIFICATION))
    assert shown == ["Bob declined your duel", f"{server.url}/tournament/{id_}"]

    ann = await join(server, token=ann.token)
    chosen = await ann.ok("push")
    assert ("medals" in chosen["kinds"], chosen["reminder_hour"]) == (False, 19)
    await ann.ok("push.unsubscribe")
    await page.add_init_script(f"({SUBSCRIBE})({json.dumps(service.subscription)})")
    await page.goto(f"/tournament/{await duel(ann, bob)}")
    await expect(page.get_by_text("It is your turn.")).to_be_visible()
    await expect(page.get_by_role("button", name="Notify me")).to_have_count(0)
