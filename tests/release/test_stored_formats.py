"""Data that a release stored opens whole. `scripts/format_fixture.py` wrote the fixtures."""

import json
import re
import time
from pathlib import Path

import pytest

from freecell_server.hosting.stores import connected
from freecell_server.migrations import gate
from freecell_server.store.backup import Archive, restore
from tests.support import tournaments
from tests.support.players import PASSWORD, jobs_done, win_deal
from tests.support.results import column

FORMATS = sorted(int(one.name[7:]) for one in Path(__file__).parent.glob("format-*"))
#: What says nothing of the stored data.
PASSING = {"id", "now_ms", "online", "playing", "connected", "ready", "share"}


@pytest.fixture(autouse=True)
def _brisk(monkeypatch):
    monkeypatch.setattr(gate, "GRACE_SECONDS", 0.01)


async def load_fixture(number, url, clock):
    """Fill an empty store, and set the clock to the moment when the fixture was made."""
    folder = Path(__file__).with_name(f"format-{number}")
    about, *answers = map(json.loads, (folder / "answers.jsonl").read_text().splitlines())
    age_ms = int(time.time() * 1000) - about["made_ms"]
    records = [
        one._replace(expires_ms=one.expires_ms + age_ms) if one.expires_ms >= 0 else one
        for one in Archive(folder / "store.backup")
    ]
    async with connected(url) as store:
        await restore(store, records)
        await clock.follow(store)
    clock.set(about["made_ms"])
    for *_, then in answers if number < 3 else ():
        correct(then)
    return about, answers


@pytest.fixture(params=FORMATS)
async def reopened(request, redis, clock, servers):
    about, answers = await load_fixture(request.param, redis.url, clock)
    return await servers(), about["tokens"], answers


def as_released(now, then):
    """`now` without the fields that have been added since, and with `then`'s passing ones."""
    if isinstance(now, list) and isinstance(then, list):
        return [*map(as_released, now, then), *now[len(then) :]]
    if not (isinstance(now, dict) and isinstance(then, dict)):
        return now
    passing = PASSING - {"id"} if isinstance(then.get("id"), str) else PASSING
    if then.get("status") == "playing":
        passing = passing | {"elapsed_ms"}
    return {
        name: value if name in passing else as_released(now.get(name), value)
        for name, value in then.items()
    }


def correct(then):
    """Where 1.2 means to answer otherwise than the releases before it."""
    if then.get("privacy") == "everyone":  # nobody in a fixture chose it, and the default moved
        then["privacy"] = "link"
    if then["type"] == "club.table":  # a week is named in full
        then["share"] = re.sub(r"\bDec\b", "December 2026", then["share"])


async def assert_same_answers(server, tokens, answers, join):
    wires = {name: await join(server, token=token) for name, token in tokens.items()}
    for name, kind, fields, then in answers:
        assert as_released(await wires[name].ok(kind, **fields), then) == then, (kind, fields)


async def test_every_question_gets_the_answer_that_it_got_then(reopened, join):
    await assert_same_answers(*reopened, join)


async def test_races_have_their_places_in_profiles(reopened, join):
    server, tokens, _ = reopened
    games = (await (await join(server, token=tokens["Friend"])).ok("profile.games"))["games"]
    assert {(one["place"], one["of"]) for one in games if one["game"]["race"]} == {(2, 2)}


@pytest.mark.parametrize("reopened", [1], indirect=True)
async def test_old_games_are_in_the_trends_at_once_and_get_their_par_later(reopened, join):
    server, tokens, _ = reopened
    host = await join(server, token=tokens["Host"])
    won = (await host.ok("profile"))["statistics"][0]["won"]
    trends = await host.ok("profile.trends")
    assert sum(month["won"] for month in trends["months"]) == won > 0
    assert trends["ungraded"] > 0
    await jobs_done(server)
    assert sum(row["won"] for row in (await host.ok("profile.trends"))["grades"]) == won


async def test_play_goes_on(reopened, join):
    server, _, _ = reopened
    signed_in = await (await join(server)).ok("account.sign_in", name="Host", password=PASSWORD)
    host = await join(server, token=signed_in["token"])
    begun = [game for game in (await host.ok("games.open"))["games"] if game["moves"]]
    assert len({game["variant"] for game in begun}) == 5
    for listed in begun:
        await host.win((await host.ok("resume", game=listed["id"]))["game"])
        assert (await host.ok("result", game=listed["id"]))["standing"] == "counted"
        assert not (await host.start(daily=True, variant=listed["variant"]))["ranked"]
    assert await column(host, "daily", "name") == ["Host"]


@pytest.mark.parametrize("reopened", [2], indirect=True)
async def test_a_gauntlet_and_tournaments_go_on(reopened, join):
    server, tokens, _ = reopened
    friend = await join(server, token=tokens["Friend"])
    await win_deal(server, friend, gauntlet=True)
    assert (await friend.ok("gauntlet"))["wins"] == 2

    listed = (await friend.ok("tournaments", player=friend.id))["tournaments"]
    ids = {one["name"]: one["id"] for one in listed}
    game = await tournaments.play(friend, ids["Open"])
    await friend.win(game)
    await server.settled(game["id"])
    standings = (await tournaments.ask(friend, "watch", ids["Open"]))["standings"]
    assert [one["results"][0]["status"] for one in standings] == ["won", "won"]

    weekly = await tournaments.ask(friend, "watch", ids["Weekly"])
    server.clock.set(weekly["starts_ms"] - 1000)
    await tournaments.in_phase(friend, "playing", 1)
