import pytest

from tests.support.lines import winning_line
from tests.support.waiting import eventually


async def play(game, actions):
    for action in actions:
        game.play(action)
    await game.stored()


async def test_a_watcher_gets_every_action_across_a_lost_connection(server, link, clients):
    game = await (await clients(server)).start(1)
    line = winning_line(game.board)
    await play(game, ["1a", "2b"])
    steady = await (await clients(server)).watch(game.id)
    watched = await (await clients(link)).watch(game.id)
    await play(game, ["undo", "restart", *line[:5]])
    await eventually(lambda: watched.board == game.board)
    link.cut()
    await play(game, line[5:20])
    link.mend()
    await eventually(lambda: watched.board == game.board)
    await play(game, line[20:])

    events = [played async for played in watched]
    assert [played.action for played in events] == ["undo", "restart", *line]
    assert events == [played async for played in steady]
    assert watched.board.won


async def test_the_end_of_a_game_is_caught_up_with(server, link, clients):
    game = await (await clients(server)).start(1)
    watched = await (await clients(link)).watch(game.id)
    link.cut()
    await play(game, ["1a", "resign"])
    link.mend()
    assert [(one.action, one.status) async for one in watched] == [
        ("1a", "playing"),
        ("resign", "resigned"),
    ]


async def test_a_finished_game_has_its_board_and_no_more_actions(server, clients):
    game = await (await clients(server)).start(1)
    await play(game, ["1a", "resign"])
    watched = await (await clients(server)).watch(game.id)
    assert (watched.board, [played async for played in watched]) == (game.board, [])


@pytest.mark.parametrize("spoil", [False, True])
async def test_a_locked_daily_shows_progress_and_no_cards(server, link, clients, spoil):
    game = await (await clients(server)).start(daily=True)
    line = winning_line(game.board)
    watched = await (await clients(link)).watch(game.id, spoil=spoil)
    link.cut()
    await play(game, line)
    link.mend()
    events = [played async for played in watched]
    assert [played.action for played in events] == (line if spoil else [None])
    assert (events[-1].status, events[-1].seq) == ("won", len(line))
    assert watched.board == (game.board if spoil else None)


async def test_closing_one_handle_leaves_the_other_watching(server, clients):
    game = await (await clients(server)).start(1)
    watcher = await clients(server)
    first, second = await watcher.watch(game.id), await watcher.watch(game.id)
    first.close()
    await watcher.ping()
    await play(game, ["resign"])
    assert [played.action async for played in second] == ["resign"]
    assert [played async for played in first] == []
