import json

from freecell_server.fair_play import cases, rulings, storage
from freecell_server.migrations.format_3 import fair_play as migration
from freecell_server.store.keys import fair_play as keys
from freecell_server.store.keys.games import standings
from tests.support.players import jobs_done
from tests.support.results import finish, guest


async def reported(server, kind="results"):
    found, _ = await cases.open_cases(server.arena, kind, 10)
    return [(case.subject[1], dict(case.reports)) for case in found]


async def test_each_player_counts_once_and_cannot_reopen_a_ruling(server, join):
    game = (await finish(server, await guest(server))).id
    ann, bob, cat = [await join(server) for _ in range(3)]
    for wire in (ann, ann, bob):
        await wire.ok("report", game=game, reason="solver")
    assert await reported(server) == [(game, {"solver": 2})]

    await rulings.rule_on_game(server.arena, game, "counted")
    await ann.ok("report", game=game)
    assert await reported(server) == []
    await cat.ok("report", game=game, reason="copied")
    assert await reported(server) == [(game, {"solver": 1, "other": 1, "copied": 1})]


async def test_only_someone_elses_finished_game_can_be_reported(server, join):
    ann, bob = await join(server), await join(server)
    running, own = await bob.start(deal=1), await finish(server, ann.id)
    codes = [await ann.refused("report", game=game) for game in (running["id"], own.id, "0" * 12)]
    assert codes == ["forbidden", "forbidden", "not_found"]
    assert await reported(server) == []


async def test_a_case_goes_with_its_account(server, join):
    ann, bob = await join(server), await join(server)
    game = (await finish(server, bob.id)).id
    await ann.ok("report", game=game)
    await ann.ok("report.player", player=bob.id)
    await bob.ok("account.delete")
    await jobs_done(server)
    store = server.arena.store
    assert [await storage.queue_length(store, kind) for kind in ("results", "players")] == [0, 0]
    assert [await storage.reports_of(store, subject) for subject in (game, bob.id)] == [{}, {}]


async def test_a_report_of_a_guest_follows_them_into_their_account(server, join):
    ann, bob, guest = await join(server), await join(server, name="Bob"), await join(server)
    await bob.ok("account.claim", password="a long password")
    codes = [await ann.refused("report.player", player=one) for one in (ann.id, "0" * 12, "{")]
    assert codes == ["forbidden", "not_found", "not_found"]
    await ann.ok("report.player", player=guest.id, reason="name")
    await guest.ok("account.sign_in", name="Bob", password="a long password")
    await jobs_done(server)
    assert await reported(server, "players") == [(bob.id, {"name": 1})]


async def test_a_banned_player_reports_nobody(server, join):
    ann, bob = await join(server), await join(server)
    await rulings.ban(server.arena, ann.id, "")
    await ann.event("account", lambda event: event["banned"])
    assert await ann.refused("report.player", player=bob.id) == "forbidden"


async def test_the_download_has_reports_and_rulings_without_who_made_them(server, join):
    ann, bob = await join(server), await join(server)
    game = (await finish(server, bob.id)).id
    await ann.ok("report", game=game, reason="solver")
    await ann.ok("report.player", player=bob.id, reason="name")
    await rulings.rule_on_game(server.arena, game, "removed", "Too good")
    reports = [{"about": game, "reason": "solver"}, {"about": bob.id, "reason": "name"}]

    hers, his = [(await one.ok("account.export"))["sections"] for one in (ann, bob)]
    assert (hers["reports"], hers["rulings"]) == ({"made": reports, "received": []}, [])
    assert his["reports"] == {"made": [], "received": reports}
    assert [(one["action"], one["note"]) for one in his["rulings"]] == [
        ("remove", "was counted. Too good")
    ]
    assert ann.id not in str(his)


async def test_a_ruling_reaches_the_inbox_and_its_reversal_replaces_it(server, join):
    bob = await join(server)
    game = (await finish(server, bob.id)).id

    async def told():
        items = (await bob.ok("inbox"))["items"]
        return [
            (one["link"], one["message_text"]["key"]) for one in items if one["kind"] == "ruling"
        ]

    await rulings.rule_on_game(server.arena, game, "counted")
    assert await told() == [], "a report that came to nothing is not passed on"
    await rulings.rule_on_game(server.arena, game, "removed", "Too good")
    assert await told() == [(f"/game/{game}", "ruling.removed_for")]
    await rulings.rule_on_game(server.arena, game, "counted")
    await rulings.ban(server.arena, bob.id, "")
    assert sorted(await told()) == [
        ("/account", "ruling.banned"),
        (f"/game/{game}", "ruling.counts"),
    ]


async def test_format_2s_english_becomes_texts_and_its_reports_are_listed(server, join, redis):
    ann, bob = await join(server), await join(server)
    held, removed = [(await finish(server, bob.id)).id for _ in range(2)]
    too_fast = "It was played faster than a person can move cards."
    for game, state, reason in ((held, "held", too_fast), (removed, "removed", "{Cheat}")):
        redis.client.hset(standings(bob.id), game, json.dumps({"state": state, "reason": reason}))
    redis.client.rpush(
        keys.RULINGS, json.dumps({"at_ms": 1, "action": "remove", "note": "was held. No"})
    )
    redis.client.hset(keys.reports(held), ann.id, "copied")
    for step in (migration.migrate, migration.finish) * 2:
        await step(server.arena)

    outcomes = [await bob.ok("result", game=game) for game in (held, removed)]
    assert [(one["reason"], one["reason_text"]["key"]) for one in outcomes] == [
        (too_fast, "held.pace"),
        ("{Cheat}", "ruling.typed"),
    ]
    (ruling,) = await storage.latest_rulings(server.arena.store, 9)
    assert (ruling.note.key, ruling.english_note) == ("log.was_held", "was held. No")
    made = (await ann.ok("account.export"))["sections"]["reports"]["made"]
    assert made == [{"about": held, "reason": "copied"}]
