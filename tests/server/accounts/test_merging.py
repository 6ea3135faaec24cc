import asyncio

import pytest

from freecell_server.accounts import merging
from freecell_server.accounts.moderation import ban
from freecell_server.store.keys.players import SECOND_PASS_MS
from freecell_server.store.keys.tags import DAY_MS
from tests.support.clubs import found
from tests.support.players import (
    PASSWORD,
    board_rows,
    closed,
    jobs_done,
    traces,
    win_deal,
)
from tests.support.puzzles import rush
from tests.support.results import finish
from tests.support.tournaments import anytime, ask


async def test_a_guests_results_and_open_games_become_the_accounts(server, join, ann, sign_in):
    guest = await join(server, name="Guest")
    won, begun = await win_deal(server, guest), await guest.start(deal=2)
    phone = await sign_in(guest)
    await closed(guest)
    await jobs_done(server)
    assert await board_rows(ann) == [("Ann", won)]
    assert (await ann.ok("resume", game=begun["id"]))["game"]["player"] == ann.id
    await phone.win(begun)
    await server.settled(begun["id"])
    assert await board_rows(ann, board="deal", deal=2) == [("Ann", begun["id"])]
    assert (await server.arena.players.get(guest.id)).ids == (ann.id, guest.id)
    await join(server, name="Guest")


@pytest.mark.parametrize("guest_first", [True, False])
@pytest.mark.parametrize("days_later", [0, 9])
async def test_the_earliest_daily_attempt_counts(
    server, join, ann, sign_in, clock, guest_first, days_later
):
    guest, day = await join(server), server.arena.today()
    first, second = (guest, ann) if guest_first else (ann, guest)
    slow = await first.start(daily=True)
    clock.advance(60_000)
    await first.win(slow)
    await win_deal(server, second, daily=True)
    clock.advance(days_later * DAY_MS)
    phone = await sign_in(guest)
    await jobs_done(server)
    assert await board_rows(phone, board="daily", day=day) == [("Ann", slow["id"])]
    own = (await phone.ok("profile"))["statistics"][0]
    assert (own["played"], own["won"], own["win_streak"]) == (2, 2, 2)
    assert own["best_time"]["game"] == slow["id"]
    games = (await phone.ok("profile.games"))["games"]
    assert [(one["standing"], one["game"]["ranked"]) for one in games] == [
        ("counted", False),
        ("counted", True),
    ]
    assert (await phone.start(daily=True))["ranked"] == bool(days_later)


@pytest.mark.parametrize(("days_later", "words"), [(0, "takes the account's win"), (9, "may take")])
async def test_one_who_asks_is_warned_and_may_stay_apart(
    server, join, ann, clock, days_later, words
):
    guest, day = await join(server), server.arena.today()
    lost = await guest.start(daily=True)
    await guest.play(lost, ["resign"])
    await server.settled(lost["id"])
    clock.advance(1000)
    won = await win_deal(server, ann, daily=True)
    clock.advance(days_later * DAY_MS)
    code = (await ann.ok("link.create"))["code"]
    warning = await guest.ask("link.use", code=code, merge="ask")
    assert (warning["code"], words in warning["message"]) == ("confirm", True)
    assert (await guest.ok("link.use", code=code, merge="no"))["player"]["id"] == ann.id
    await jobs_done(server)
    assert await board_rows(guest, board="daily", day=day) == [("Ann", won)]


@pytest.mark.parametrize("stake", ["rush", "streak", "club", "tournament"])
async def test_what_else_a_merge_would_cost_is_told_first(server, join, ann, clock, stake):
    guest, host = await join(server), await join(server)
    if stake == "rush":
        await rush(guest, clock, "---")
        await rush(ann, clock, "+---")
    elif stake == "streak":
        for _ in range(3):
            await finish(server, ann.id)
        clock.advance(1000)
        await finish(server, guest.id, won=False)
    elif stake == "club":
        club = await found(host, ann, guest)
        await host.ok("club.remove", club=club["id"], player=ann.id)
    else:
        id_ = await anytime(clock, host, ann, guest)
        await ask(host, "remove", id_, player=guest.id)
    warning = await guest.ask("account.sign_in", name="Ann", password=PASSWORD, merge="ask")
    assert (warning["code"], stake in warning["reason"]) == ("confirm", True)


async def test_a_merge_that_costs_nothing_needs_no_answer(server, join, ann, clock):
    guest = await join(server)
    await win_deal(server, ann, daily=True)
    clock.advance(1000)
    await guest.play(await guest.start(daily=True), ["resign"])
    await guest.ok("account.sign_in", name="Ann", password=PASSWORD, merge="ask")
    assert (await server.arena.players.get(guest.id)).id == ann.id


async def test_of_two_dailies_in_play_the_earlier_goes_on(server, join, ann, sign_in, clock):
    guest = await join(server)
    earlier = await guest.start(daily=True)
    clock.advance(1000)
    later = await ann.start(daily=True)
    phone = await sign_in(guest)
    resumed = await phone.start(daily=True)
    assert (resumed["id"], resumed["ranked"]) == (earlier["id"], True)
    assert not (await phone.ok("resume", game=later["id"]))["game"]["ranked"]


@pytest.mark.parametrize("looked", ["before", "during", "after"])
async def test_a_look_at_the_cards_costs_a_win_that_came_after_it(
    server, join, ann, sign_in, clock, looked
):
    guest, leader = await join(server), await join(server)
    other = await leader.start(daily=True)

    async def reach(moment):
        clock.advance(1000)
        if moment == looked:
            await guest.ok("watch", game=other["id"], spoil=True)
        clock.advance(1000)

    await reach("before")
    game = await ann.start(daily=True)
    await reach("during")
    await ann.win(game)
    await reach("after")
    await sign_in(guest)
    await jobs_done(server)
    kept = [("Ann", game["id"])] if looked == "after" else []
    assert await board_rows(ann, board="daily") == kept


async def test_a_guests_look_spends_the_accounts_open_attempt(server, join, ann, sign_in):
    guest, leader = await join(server), await join(server)
    await guest.ok("watch", game=(await leader.start(daily=True))["id"], spoil=True)
    assert not (await (await sign_in(guest)).start(daily=True))["ranked"]


async def test_bots_accounts_and_the_banned_stay_who_they_are(server, join, ann, sign_in):
    bot, claimed, banned = await join(server, bot=True), await join(server), await join(server)
    await claimed.ok("account.claim", password=PASSWORD)
    await ban(server.arena, banned.id)
    for wire in (bot, claimed, banned):
        assert (await sign_in(wire)).id == ann.id
        assert (await wire.ok("account"))["player"]["id"] == wire.id
    assert (await server.arena.players.get(ann.id)).merged == ()


async def test_games_follow_a_guest_who_took_in_another(server, join, ann, sign_in, clock):
    first, second = await join(server), await join(server)
    won = await win_deal(server, first)
    await first.ok("link.use", code=(await second.ok("link.create"))["code"])
    await sign_in(second)
    for _ in range(2):
        await jobs_done(server)
        assert await board_rows(ann) == [("Ann", won)]
        assert (await server.arena.players.get(first.id)).id == ann.id
        clock.advance(SECOND_PASS_MS)


async def test_guests_who_use_each_others_links_form_no_ring(server, join, clock):
    guests = [await join(server) for _ in range(3)]
    codes = [(await guest.ok("link.create"))["code"] for guest in guests]
    await asyncio.gather(*(guests[n].ask("link.use", code=codes[n - 1]) for n in range(3)))
    clock.advance(SECOND_PASS_MS)
    await jobs_done(server)
    for guest in guests:
        assert guest.id in (await asyncio.wait_for(server.arena.players.get(guest.id), 30)).ids


async def test_only_guests_with_games_use_up_an_accounts_room(
    server, join, ann, sign_in, clock, redis, monkeypatch
):
    monkeypatch.setattr(merging, "MOST_MERGED", 1)
    empty, first, second = [await join(server) for _ in range(3)]
    await sign_in(empty)
    for wait_ms in (0, SECOND_PASS_MS):
        clock.advance(wait_ms)
        await jobs_done(server)
    assert await traces(redis, empty.id) == []
    for guest in (first, second):
        await guest.start(deal=1)
    await sign_in(first)
    assert await second.refused("account.sign_in", name="Ann", password=PASSWORD) == "limit"
    assert (await sign_in(await join(server))).id == ann.id


async def test_the_choice_of_language_follows_the_account(server, join, ann, sign_in):
    for language in ("de", "ja"):  # an account that has chosen keeps its choice
        guest = await join(server)
        assert (await guest.ok("account.language", language=language))["language"] == language
        await sign_in(guest)
        await jobs_done(server)
        await ann.event("account", lambda account: account["language"] == "de")
        assert (await ann.ok("account"))["language"] == "de"
    assert (await ann.ok("account.language", language=None))["language"] is None
    assert (await ann.ask("account.language", language="tlh"))["code"] == "bad_request"
