import json
import re

from freecell_engine import solved
from freecell_server.accounts.moderation import ban
from freecell_server.games.timeline import Timeline
from tests.support.results import befriend, finish, guest, restand


async def ghosts_for(wire, **start):
    return (await wire.ok("ghosts", game=(await wire.start(**start))["id"]))["ghosts"]


async def roles_for(wire, **start):
    return [(ghost["role"], ghost["player"]) for ghost in await ghosts_for(wire, **start)]


async def test_a_dailys_ghost_follows_a_real_log_and_shows_nothing_else(server, join):
    leader, ann = await join(server, name="Leader"), await join(server)
    game = await leader.start(daily=True)
    server.clock.advance(60_000)
    await leader.win(game)
    await server.settled(game["id"])

    (ghost,) = await ghosts_for(ann, daily=True)
    stored = await server.arena.games.get(game["id"])
    entries = Timeline(stored.record.start(), stored.log).entries
    assert (ghost["role"], ghost["name"], ghost["moves"]) == ("leader", "Leader", len(entries) - 1)
    for elapsed_ms, home in {entry.elapsed_ms: entry.board.home for entry in entries}.items():
        assert [count for ms, count in ghost["progress"] if ms <= elapsed_ms][-1] == home
    assert ghost["progress"][-1] == [ghost["elapsed_ms"], 52]
    for elapsed_ms, board in {entry.elapsed_ms: entry.board for entry in entries}.items():
        shown = [share for ms, share in ghost["course"] if ms <= elapsed_ms][-1]
        assert shown == solved(stored.record.start(), board)
    assert not re.search(rf'"[A2-9TJQK][CDHS]"|{stored.record.deal}', json.dumps(ghost))
    assert await ann.refused("ghosts", game=game["id"]) == "forbidden"


async def test_a_numbered_deal_has_the_leader_the_median_and_ones_own_best(server, join):
    ann, others = await join(server), [await guest(server) for _ in range(4)]
    assert await roles_for(ann, deal=1) == []
    for seconds, player in enumerate([*others, ann.id], 100):
        await finish(server, player, seconds)
    assert await roles_for(ann, deal=1) == [
        ("leader", others[0]),
        ("median", others[2]),
        ("best", ann.id),
    ]
    await finish(server, ann.id, 50)
    assert await roles_for(ann, deal=1) == [("best", ann.id), ("median", others[1])]
    assert await roles_for(ann, position=(await ann.start(deal=1))["board"]) == []


async def test_friends_are_ghosts_and_a_player_who_restricts_watching_is_none(server, join):
    ann, leader, friend, shy = [await join(server) for _ in range(4)]
    await befriend(ann, friend, shy)
    for seconds, wire in enumerate((leader, shy, friend), 100):
        await finish(server, wire.id, seconds)
    friends = [("friend", shy.id), ("friend", friend.id)]
    assert await roles_for(ann, deal=1) == [("leader", leader.id), *friends]

    for wire, privacy in ((leader, "friends"), (friend, "friends"), (shy, "nobody")):
        await wire.ok("privacy", privacy=privacy)
    assert await roles_for(ann, deal=1) == [("friend", friend.id)]
    assert (await (await join(server)).ok("ghosts.deal"))["deal"] is None


async def test_held_banned_and_bots_results_are_no_ghosts(server, join):
    ann, held, banned = await join(server), await guest(server), await guest(server)
    record = await finish(server, held, 10)
    await restand(server, record, "held")
    await finish(server, banned, 20)
    await ban(server.arena, banned)
    await finish(server, await guest(server, bot=True), 1)
    assert await roles_for(ann, deal=1) == []
    assert (await ann.ok("ghosts.deal"))["deal"] is None

    await restand(server, record, "counted")
    assert await roles_for(ann, deal=1) == [("leader", held)]


async def test_a_ghost_race_is_on_a_deal_that_someone_else_won(server, join):
    async def offered():
        return {(await ann.ok("ghosts.deal"))["deal"] for _ in range(5)}

    ann, bob = await join(server), await guest(server)
    await finish(server, ann.id, deal=1)
    await finish(server, bob, deal=3, day=server.arena.today())
    assert await offered() == {None}
    await finish(server, bob, 50, deal=1)
    assert await offered() == {1}
    await finish(server, bob, deal=2)
    assert await offered() == {2}
    assert (await ann.ok("ghosts.deal", variant="bakers"))["deal"] is None
