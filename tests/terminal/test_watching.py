from freecell_terminal.follow_screen import FollowScreen
from freecell_terminal.watch_screen import WatchScreen
from tests.support.lines import winning_line
from tests.support.terminal import terminal


async def test_a_daily_is_progress_alone_until_the_watcher_gives_up_their_attempt(server, clients):
    game = await (await clients(server, name="Ann")).start(daily=True)
    first, *rest = winning_line(game.board)
    watcher = await clients(server)
    async with terminal(WatchScreen(watcher, await watcher.watch(game.id))) as user:
        game.play(first)
        await user.shows("Ann", "The cards are hidden", "Moves 1")
        assert "♠" not in user.text
        user.press("s", "y")
        await user.shows("♠")
        assert user.app.main.table.board == game.board
        assert (await watcher.daily()).attempt == "over"
        for move in rest:
            game.play(move)
        await user.shows("Won in")


async def test_a_player_is_followed_from_game_to_game(server, clients):
    ann, watcher = await clients(server, name="Ann"), await clients(server)
    await ann.set_privacy("everyone")
    async with terminal(FollowScreen(watcher, await watcher.follow("ann"))) as user:
        await user.shows("Waiting for the next game of Ann")
        first = await ann.start(1)
        await user.shows("Ann  FreeCell #1")
        first.play("1a")
        await user.shows("Last move: 1a")
        first.resign()
        await user.shows("Given up")
        await ann.start(617, variant="penguin")
        await user.shows("Ann  Penguin #617")
