import pytest

from freecell_server.games.stored import ArchivedGame, OpenGame
from freecell_server.inbox import posting as inbox
from freecell_server.inbox import storage as inbox_storage
from freecell_server.store.keys import games as keys
from tests.faults.checker import check
from tests.faults.run import fault_run

SHORT = {"seed": 1, "rounds": 1, "players": 10, "watchers": 4, "races": 1, "tournaments": 1}


def assert_busy_and_consistent(findings):
    assert findings.faults == []
    kinds = ("action", "watcher", "board row", "racer", "entrant", "profile", "puzzler", "duel")
    for kind in (*kinds, "inbox", "season", "closing season", "title"):
        assert findings.checked[kind], kind


@pytest.mark.parametrize("kind", ["single", "cluster", "sentinel", "kvrocks"])
async def test_no_fault_loses_or_doubles_anything(kind):
    async with fault_run(kind, **SHORT) as aftermath:
        findings = await check(aftermath.server, aftermath.told)
        assert_busy_and_consistent(findings)
        assert (findings.lost, aftermath.told.errors) == ([], [])
        if kind == "single":
            await assert_planted_faults_are_found(aftermath.server, aftermath.told)


async def assert_planted_faults_are_found(server, told):
    arena = server.arena
    games = [await arena.games.get(watched.id) for watched, _, _ in told.watchers]
    won = next(game for game in games if game.last.status == "won")

    # Its winning move goes missing, after the win was acknowledged, watched and counted.
    shorter = won.log[: won.log.rindex(",", 0, -1) + 1]
    cut = ArchivedGame.of(OpenGame(won.record, won.ranked, shorter, over=True, tip="0"))
    await arena.store.call("SET", keys.archive(won.record.id), cut.pack())
    findings = await check(server, told)
    assert findings.lost == [(won.record.id, won.seq, won.last.action)]
    assert {"watcher", "profile"} <= {fault.split()[0] for fault in findings.faults}
    await arena.store.call("SET", keys.archive(won.record.id), won.pack())

    # Its results go missing from the boards, and a champion is told of a title for the second time.
    champion, item = await a_title_item(arena, told.leagues[0])
    await inbox.withdraw(arena, champion, item.kind, item.subject)
    await inbox.post(arena, champion, item.kind, item.subject, item.text, item.link)
    async for name in arena.store.scan("fc:*board*"):
        await arena.store.call("DEL", name)
    faults = (await check(server, told)).faults
    assert {"board", "inbox"} <= {fault.split()[0] for fault in faults}


async def a_title_item(arena, league):
    inboxes = {id_: await inbox_storage.find(arena, id_) for id_ in league.tokens}
    return next((id_, x) for id_, one in inboxes.items() for x in one.items if x.kind == "title")
