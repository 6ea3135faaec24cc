"""A tournament's job that dies at every step, on a Redis Cluster."""

import pytest

from freecell_server.contests.tournaments import games, storage
from freecell_server.runtime.jobs import queue
from freecell_server.store import StoreUnavailable
from tests.support.players import jobs_done
from tests.support.tournaments import ask, finished, go, in_phase, live, points


@pytest.fixture
def redis(strict_redis):
    return strict_redis


async def test_no_round_is_dealt_or_scored_twice_and_none_stalls(monkeypatch, server, ann, bob):
    died = set()

    def die_once(*where):
        if where not in died:
            died.add(where)
            raise StoreUnavailable("killed")

    def dying(module, name, step):
        real = getattr(module, name)

        async def call(*arguments):
            die_once("before", name, step(*arguments))
            answer = await real(*arguments)
            die_once("after", name, step(*arguments))
            return answer

        monkeypatch.setattr(module, name, call)

    monkeypatch.setattr(queue, "_RETRY_MS", 10)
    dying(storage, "replace_tournament", lambda _, __, after: (after.phase, len(after.rounds)))
    dying(storage, "offer_deal", lambda _, __, deal, ___: deal)
    dying(storage, "set_places", lambda *_: None)
    dying(storage, "list_as_past", lambda *_: None)
    dying(games, "add_race", lambda _, race: race.id)
    dying(games, "conduct_race", lambda _, race_id: race_id)
    dying(games, "expire", lambda _, game_id: game_id)
    id_ = await live(ann, ann, bob)
    shown = await ask(ann, "start", id_)
    for number in (1, 2):
        own, other = await go(server.clock, shown, ann, bob)
        assert own["board"] == other["board"]
        await ann.win(own)
        ending = await ask(ann, "end_round", id_, round=number)
        server.clock.set(ending["rounds"][-1]["ends_ms"])
        shown = await (in_phase(bob, "standings", 1) if number == 1 else finished(bob))

    await jobs_done(server)
    assert points(shown) == [("Ann", 200), ("Bob", 0)]
    assert len({name for _, name, _ in died}) == 7
    for wire in (ann, bob):
        assert (await wire.ok("profile", name=wire.name))["statistics"][0]["played"] == 2
