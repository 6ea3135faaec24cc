"""Races through the SDK's handle."""

import asyncio

import pytest

from freecell_protocol.races import MatchFound
from freecell_sdk import Conflict, NotFound
from freecell_server.contests.quick_match.search import Search
from freecell_server.contests.races.rules import COUNTDOWN_MS
from freecell_server.store.keys import races as keys
from freecell_solver.rating import grade
from tests.support.lines import winning_line
from tests.support.waiting import eventually


async def win(race):
    game = await race.game()
    for move in winning_line(game.board):
        game.play(move)
    return await game.stored()


async def test_a_race_by_link_to_its_rematch(server, clock, clients):
    ann, bob, cy = [await clients(server, name=name) for name in ("Ann", "Bob", "Cy")]
    anns = await ann.create_race(variant="penguin")
    bobs, watched = await bob.join_race(anns.link), await cy.watch_race(anns.id)
    reactions = []
    anns.on_reaction(reactions.append)
    await watched.react("good_luck")
    await eventually(lambda: reactions, "the reaction has come")
    await anns.until(lambda info: len(info.racers) == 2)
    await anns.start()
    clock.advance(COUNTDOWN_MS)
    won = await win(bobs)
    assert (won.status, won.solved) == ("won", 100)
    await anns.leave()

    states = [info.state async for info in watched]
    assert (states[-1], watched.me) == ("finished", None)
    await bobs.finished()
    assert bobs.me.place == 1
    assert [course.steps[-1][1] for course in await watched.courses()] == [0, 100]
    assert [(one.name, one.ahead) for one in await bobs.head_to_head()] == [("Ann", 1)]
    assert [(one.name, one.reaction) for one in reactions] == [("Cy", "good_luck")]
    rematch = await bobs.rematch()
    assert (bobs.closed, rematch.info.state) == (True, "waiting")


async def test_a_racer_comes_back_by_itself_as_ready_as_it_was(server, link, clock, clients):
    hosted = await (await clients(server)).create_race()
    await hosted.add_bot(30_000)
    bob, cy = await clients(link), await clients(link)
    bobs, cys = await bob.join_race(hosted.id), await cy.join_race(hosted.id)
    await cys.set_ready(False)
    link.cut()
    await hosted.remove(hosted.info.racers[1].player)
    link.mend()
    for race in (bobs, cys):
        await race.until(lambda info: not any(one.bot for one in info.racers))
        assert race.me.connected
    await hosted.start()
    clock.advance(COUNTDOWN_MS)
    assert (await win(bobs)).status == "won"
    with pytest.raises(Conflict, match="without you"):
        await cys.game()


async def test_waiting_ends_when_the_lobby_goes(server, clients):
    hosted = await (await clients(server)).create_race()
    watched = await (await clients(server)).watch_race(hosted.link)
    await hosted.leave()
    with pytest.raises(NotFound):
        await watched.finished()


@pytest.mark.parametrize("cancelled", ["before the news", "with the news"])
async def test_a_match_made_as_the_search_is_cancelled_is_left(
    server, clients, monkeypatch, cancelled
):
    ann, bob = await clients(server), await clients(server)
    searching, told = asyncio.create_task(ann.quick_match()), []
    ann.on(MatchFound, told.append)
    if cancelled == "with the news":
        ann.on(MatchFound, lambda event: searching.cancel())
    else:
        enter = Search._subscribe

        async def cancel_and_enter(search, race):
            if search._session.player.id == ann.player.id:
                searching.cancel()
                await asyncio.wait([searching])
            await enter(search, race)

        monkeypatch.setattr(Search, "_subscribe", cancel_and_enter)
    race = await bob.quick_match()
    await eventually(lambda: searching.cancelled() and told)

    def followers():
        sessions = (connection.receiver for connection in server.gateway.connections)
        return [one.player.id for one in sessions if f"race:{race.id}" in one.interests]

    await eventually(lambda: followers() == [bob.player.id], "Ann has left")


async def test_the_next_search_does_not_take_a_cancelled_ones_late_match(
    server, clients, monkeypatch
):
    ann, bob, cat = [await clients(server) for _ in range(3)]
    searching, again = asyncio.create_task(ann.quick_match()), []
    subscribe = Search._subscribe

    async def search_again_first(search, race):
        if search._session.player.id == ann.player.id and not again:
            searching.cancel()
            await asyncio.wait([searching])
            again.append(asyncio.create_task(ann.quick_match()))
        await subscribe(search, race)

    monkeypatch.setattr(Search, "_subscribe", search_again_first)
    left = await bob.quick_match()
    await eventually(lambda: again)
    cats = asyncio.create_task(cat.quick_match())
    assert (await again[0]).id != left.id
    assert again[0].result().id == (await cats).id


async def test_quick_match_can_be_cancelled_and_gives_a_rated_race(server, redis, clock, clients):
    ann, bob = await clients(server), await clients(server)
    searching = asyncio.create_task(ann.quick_match())
    await eventually(lambda: redis.client.zcard(keys.seekers("freecell")))
    searching.cancel()
    await eventually(lambda: not redis.client.zcard(keys.seekers("freecell")))

    anns, bobs = await asyncio.gather(ann.quick_match(), bob.quick_match())
    clock.advance(COUNTDOWN_MS)
    await win(anns)
    await bobs.leave()
    await anns.finished()
    assert (await ann.rating()).rating == 1500 + anns.me.rating_change


async def test_a_race_and_its_rematch_have_the_chosen_cells_and_grade(server, clock, clients):
    ann, bob = await clients(server), await clients(server)
    for fields in ({"daily": True, "cells": 2}, {"deal": 1, "grade": 2}):
        with pytest.raises(ValueError, match=r"four cells|only one of"):
            await ann.create_race(**fields)
    anns = await ann.create_race(cells=2, grade=2)
    bobs = await bob.join_race(anns.id)
    await anns.start()
    for is_rematch in (False, True):
        await anns.until(lambda info: info.state == "countdown")
        clock.advance(COUNTDOWN_MS)
        games = [await race.game() for race in (anns, bobs)]
        start = (await server.arena.games.get(games[0].id)).record.start()
        assert (anns.info.cells, anns.info.grade, len(start.cells), grade(start)) == (2, 2, 2, 2)
        if not is_rematch:
            for game in games:
                game.resign()
                await game.stored()
            finished = await anns.until(lambda info: info.state == "finished")
            assert (await ann.start(finished.deal)).info.ranked  # its deal is secret no longer
            anns, bobs = await anns.rematch(), await bobs.rematch()
