from freecell_server.accounts import download, moderation
from freecell_server.store.keys.players import SECOND_PASS_MS
from tests.support.players import (
    PASSWORD,
    board_rows,
    closed,
    jobs_done,
    leases,
    traces,
    win_deal,
)
from tests.support.waiting import eventually


async def test_the_download_holds_every_game_and_no_secret(server, join, ann, sign_in, monkeypatch):
    monkeypatch.setattr(download, "GAMES_PER_PAGE", 2)
    guest = await join(server)
    ids = [await win_deal(server, wire) for wire in (ann, ann, ann, guest)]
    ids += [(await guest.start(deal=2))["id"], (await ann.start(daily=True))["id"]]
    await sign_in(guest)
    pages = [await ann.ok("account.export")]
    while pages[-1]["next"]:
        pages.append(await ann.ok("account.export", page=pages[-1]["next"]))
    assert pages[0]["sections"]["account"]["player"]["name"] == "Ann"
    assert set(pages[0]["sections"]) == {"account", *server.arena.hooks.exports}
    assert [len(page["games"]) for page in pages] == [0, 2, 2, 2]
    games = {each["game"]["id"]: each for page in pages for each in page["games"]}
    assert sorted(games) == sorted(ids)
    assert games[ids[0]]["actions"] == (await ann.ok("log", game=ids[0]))["actions"]
    daily = await server.arena.games.get(ids[-1])
    assert str(daily.record.deal) not in str(pages)
    assert "argon2" not in str(pages)


async def test_deleting_leaves_nothing(server, servers, join, ann, sign_in, clock, redis):
    guest, watcher = await join(server), await join(server)
    ids = [await win_deal(server, wire) for wire in (ann, guest)]
    ids.append((await ann.start(daily=True))["id"])
    await watcher.ok("watch", game=ids[-1])
    phone = await sign_in(guest, on=await servers())
    await eventually(lambda: ids[-1] in leases(redis))
    assert await ann.refused("account.delete") == "unauthorized"
    assert await ann.refused("account.delete", password="wrong") == "unauthorized"
    await ann.ok("account.delete", password=PASSWORD)
    await closed(ann)
    await closed(phone)
    await watcher.event("unwatched")
    await jobs_done(server)
    assert await board_rows(watcher) == []
    assert [await watcher.refused("watch", game=game) for game in ids] == ["not_found"] * 3
    clock.advance(SECOND_PASS_MS)
    await jobs_done(server)
    assert await traces(redis, "'Ann'", ann.id, guest.id, *ids) == []
    await join(server, name="Ann")


async def test_a_ban_takes_results_off_the_boards_until_it_is_lifted(server, servers, join, ann):
    won = await win_deal(server, ann)
    operator = (await servers()).arena
    await moderation.ban(operator, ann.id, "Played with a solver")
    assert await board_rows(ann) == []
    event = await ann.event("account", lambda event: event["banned"])
    assert event["ban_reason"] == "Played with a solver"
    assert await ann.refused("account.rename", name="Innocent") == "forbidden"
    second = await win_deal(server, ann, deal=2)
    assert await board_rows(ann, board="deal", deal=2) == []
    await moderation.unban(operator, ann.id)
    assert await board_rows(ann) == [("Ann", won)]
    assert await board_rows(ann, board="deal", deal=2) == [("Ann", second)]


async def test_the_operator_can_let_a_player_back_in(server, join, ann):
    link = await moderation.sign_in_link(server.arena, ann.id)
    assert (await (await join(server)).ok("link.use", code=link.code))["player"]["id"] == ann.id
    code = await moderation.recovery_code(server.arena, ann.id)
    guest = await join(server)
    await guest.ok("account.recover", name="Ann", recovery_code=code, new_password="battery staple")
