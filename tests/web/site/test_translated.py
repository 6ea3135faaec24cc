"""Playing in Russian and in Arabic. Sentences come from the catalogues, and may be reworded."""

import re
from functools import cache
from itertools import product

import pytest
from playwright.async_api import expect

from freecell_server.runtime.calendar import add_days
from freecell_server.transport import outgoing
from freecell_server.transport.session import Session
from freecell_words import PHRASES
from scripts.catalogues import BROWSER, read
from tests.support.chat import chat_service
from tests.support.clubs import found, go_to
from tests.support.contest_pages import nearly_win, skip_countdown, visit, win
from tests.support.languages import unmarked_words
from tests.support.races import lobby
from tests.support.results import finish
from tests.support.table import expect_status, play, status_line
from tests.support.waiting import eventually

#: For each count, the members in a club's banner, and in its post's "1 of … played".
MEMBERS = {
    "ru": {
        1: ("1 участник", "1 участника"),
        2: ("2 участника", "2 участников"),
        5: ("5 участников", "5 участников"),
        11: ("11 участников", "11 участников"),
        21: ("21 участник", "21 участника"),
    },
    "ar": {
        1: ("عضو واحد", "عضو واحد"),
        2: ("عضوان", "عضوين"),
        5: ("5 أعضاء", "5 أعضاء"),
        11: ("11 عضوًا", "11 عضوًا"),
        21: ("21 عضوًا", "21 عضوًا"),
    },
}
#: All that may be written in Latin letters.
NAMES = {"FreeCell", "Arena", "Office", "Ann", "Bob"}


@cache
def catalogue(language):
    return read(BROWSER / f"{language}.po")


def said(language, english):
    """A pattern for a message's translation, with anything in its gaps."""
    translation = catalogue(language)[english].string
    assert translation not in ("", english)
    return re.compile(".+".join(map(re.escape, re.split(r"\{\w+\}", translation))))


async def press(place, language, english):
    label = catalogue(language)[english].string
    await place.get_by_role("button", name=label, exact=True).click()


async def speaker(join, server, language, name):
    wire = await join(server, name=name)
    await wire.ok("account.language", language=language)
    return wire


@pytest.mark.parametrize("language", MEMBERS)
async def test_a_daily_with_a_refused_move_and_a_hint(server, visitors, join, language):
    ann = await join(server, name="Ann")
    page = await visit(visitors, f"{server.url}/daily", ann, locale=language)
    await press(page, language, "Start")
    await expect_status(page, "playing")
    await page.keyboard.type("a1")
    await expect(status_line(page)).to_have_text(said(language, "Cell {cell} is empty"))

    rest = await nearly_win(page, ann)
    await press(page, language, "Hint")
    await press(page, language, "Show the hint")
    await expect(status_line(page)).to_contain_text(said(language, "This game is now unranked."))
    reason = PHRASES["reason.wins"]()
    assert reason.render(language) != str(reason)
    await expect(status_line(page)).to_contain_text(reason.render(language))

    await play(page, *rest)
    await expect(page.locator(".ending h2")).to_have_text(said(language, "You won"))
    assert await unmarked_words(page, *NAMES) == []


async def test_a_clubs_page_and_posts_count_in_the_right_forms(servers, visitors, join):
    async with chat_service() as chat:
        server = await servers(webhook_hosts=chat.origin)
        day = go_to(server, "2099-03-30")
        ann = await join(server, name="Ann")
        club = await found(ann)
        await ann.ok("club.set_webhook", club=club["id"], url=chat.slack, site="https://a.example")
        page = await visit(visitors, f"{server.url}/club/{club['id']}", ann)
        banner = page.locator(".club-banner .eyebrow")
        await banner.wait_for()

        members = 1
        for posts, (count, language) in enumerate(product(MEMBERS["ru"], MEMBERS), 1):
            in_banner, in_post = MEMBERS[language][count]
            await ann.ok("account.language", language=language)
            await ann.ok("club.configure", club=club["id"], posts=["day"], language=language)
            for _ in range(count - members):
                await (await join(server)).ok("club.join", code=club["code"])
            members = count
            await expect(banner).to_have_text(re.compile(rf"(^|\s){in_banner}(\s|$)"))

            await finish(server, ann.id, day=day)
            day = go_to(server, add_days(day, 1))
            lines = (await chat.received(posts)).lines
            assert re.search(rf"\b{in_post}\b", lines[-1])
            assert set(re.findall("[A-Za-z]+", " ".join(lines))) <= NAMES


async def test_racers_each_read_their_own_language_from_one_encoding(
    server, visitors, join, clock, monkeypatch
):
    ann, bob = await speaker(join, server, "ru", "Ann"), await speaker(join, server, "ar", "Bob")
    url = f"{server.url}/race/{await lobby(ann, bob, deal=1)}"
    pages = {"ru": await visit(visitors, url, ann), "ar": await visit(visitors, url, bob)}
    for language, page in pages.items():
        await expect(page.get_by_role("heading", level=1)).to_have_text(
            said(language, "{game} race")
        )
    await press(pages["ru"], "ru", "Start the race")
    await skip_countdown(clock, pages["ar"])
    for page in pages.values():
        await expect_status(page, "playing")

    encoded, latest = [], {}
    encode, deliver = outgoing.wire_bytes, Session.deliver

    def note_encoding(frame, encoding):
        encoded.append(frame)
        return encode(frame, encoding)

    def note_delivery(session, event):
        if event._frame["type"] == "race":
            latest[session] = event._frame
        deliver(session, event)

    monkeypatch.setattr(outgoing, "wire_bytes", note_encoding)
    monkeypatch.setattr(Session, "deliver", note_delivery)
    await win(pages["ru"], ann)
    await press(pages["ar"], "ar", "Give up")
    await press(pages["ar"].get_by_role("dialog"), "ar", "Give up")
    for language, page in pages.items():
        outcome = said(language, "You came {place} of {field}.")
        await expect(page.locator(".race-outcome")).to_have_text(outcome)
        assert await unmarked_words(page, *NAMES) == []

    await eventually(lambda: all(one["race"]["state"] == "finished" for one in latest.values()))
    assert {session.player.id for session in latest} == {ann.id, bob.id}
    frame, *others = latest.values()
    assert all(one is frame for one in others)
    assert sum(one is frame for one in encoded) == 1
