"""Every route, with people and results on it: accessible in both themes, and narrow enough."""

import pytest

from freecell_server.players.names import LONGEST_NAME
from freecell_web.built import read_build
from tests.support.accessibility import accessibility_faults, sideways_scroll
from tests.support.browser import settled
from tests.support.clubs import found
from tests.support.friends import befriend

#: As wide as a name can be, with nowhere to break it.
WIDE_NAME = "W" * LONGEST_NAME

TOURS = {
    "site": ["/", "/play", "/rules", "/daily", "/daily?variant=penguin", "/nowhere"],
    "table": ["/deal", "/deal/617", "/game/{won}", "/game/{locked}", "/import"],
    "company": ["/race", "/race/{race}", "/leaderboard", "/player/{name}"],
    "friends": ["/friends", "/friends/{friend_link}", "/watch", "/watch/{name}"],
    "clubs": ["/club", "/club/{club}", "/club/{club}?tab=members", "/join/{club_link}"],
    "contests": ["/gauntlet", "/tournament", "/tournament/{tournament}"],
    "running": ["/about", "/privacy", "/moderation", "/moderation/{won}"],
    "account": ["/account", "/link/{link}", "/invite", "/invite/unknown"],
}


@pytest.fixture
async def evening(server, join):
    """Ann has won the daily, and so has her rival, who is now at another and hosts a race."""
    ann, rival = await join(server, name="Ann"), await join(server, name=WIDE_NAME)
    await befriend(ann, rival)
    for player in (ann, rival):
        won = await player.start(daily=True)
        await player.win(won)
        await server.settled(won["id"])
    club = await found(ann, rival, name=WIDE_NAME)
    tournament = (await rival.ok("tournament.create", format="live", deals=2, name=WIDE_NAME))[
        "tournament"
    ]
    await rival.ok("tournament.join", tournament=tournament["id"])
    return {
        "tournament": tournament["id"],
        "club": club["id"],
        "club_link": (await found(rival, name=WIDE_NAME))["code"],
        "token": ann.token,
        "name": rival.name,
        "won": won["id"],
        "locked": (await rival.start(daily=True, variant="penguin"))["id"],
        "race": (await rival.ok("race.create", deal=1))["race"]["id"],
        "friend_link": (await rival.ok("friends.link"))["code"],
        "link": (await rival.ok("link.create"))["code"],
    }


def test_the_tours_visit_every_route():
    paths = [path for tour in TOURS.values() for path in tour]
    assert [route.path for route in read_build().routes if not any(map(route.matches, paths))] == []


@pytest.mark.parametrize("tour", TOURS)
async def test_pages_pass_axe_and_fit_the_smallest_phone(server, visitors, evening, tour):
    visitors.tolerate("status of 404.*/nowhere")
    first, *rest = (path.format(**evening) for path in TOURS[tour])
    page = await visitors.open(
        server.url + first, stored={"token": evening["token"]}, reduced_motion="reduce"
    )
    faults = {}
    for path in (first, *rest):
        if path != first:
            await page.goto(path)
        await settled(page)
        found = await accessibility_faults(page)
        if excess := await sideways_scroll(page):
            found.append(f"{excess} px too wide")
        if found:
            faults[path] = found
    assert not faults, faults


async def test_the_checks_notice_planted_faults(server, visitors):
    page = await visitors.open(f"{server.url}/invite")
    await settled(page)
    await page.get_by_role("heading", level=1).evaluate(
        "({ style }) => Object.assign(style, { color: 'black', width: '400px' })"
    )
    (fault,) = await accessibility_faults(page)
    assert fault.startswith("color-contrast")
    assert await sideways_scroll(page) > 0
