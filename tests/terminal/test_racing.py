import asyncio

from freecell_engine import Game, deal
from freecell_server.contests.races.rules import COUNTDOWN_MS
from freecell_terminal.app import screen_for
from freecell_terminal.dealing import Choice
from freecell_terminal.race_screen import RaceScreen
from tests.support.browser import Visitors, chromium
from tests.support.lines import winning_line
from tests.support.players import win_deal
from tests.support.servers import FREECELL
from tests.support.table import expect_status
from tests.support.terminal import terminal
from tests.support.waiting import eventually

LINE = winning_line(Game(deal(1)).board)


async def test_a_terminal_player_a_browser_player_and_a_bot_race(server, clients, clock):
    screen = await screen_for(await clients(server, name="Terry"), Choice(deal=1, race=True))
    race, bea = screen.race, await clients(server, name="Bea")
    bot = await asyncio.create_subprocess_exec(
        FREECELL, "bot", race.link, "--pace", "0", "--name", "Robo", stdout=asyncio.subprocess.PIPE
    )
    try:
        async with chromium() as browser, terminal(screen) as user:
            visitors = Visitors(browser, thrifty=True)
            page = await visitors.open(race.link, stored={"token": bea.token})
            await page.get_by_role("button", name="Join").click()
            await user.shows(race.link, "[bot] Robo", "Bea")
            user.press("s")
            await user.shows("The cards come in")
            clock.advance(COUNTDOWN_MS)

            await user.shows("Run limit", "1 [bot] Robo", "won in")
            user.type(LINE)
            await user.shows("You came 2nd of")
            await expect_status(page, "playing")
            await page.keyboard.type("".join(LINE))
            results = await race.finished()
            assert not visitors.errors()
        assert b"Won in" in (await bot.communicate())[0]
    finally:
        if bot.returncode is None:
            bot.kill()
    places = {one.name: (one.place, one.status) for one in results.racers}
    assert places == {"Robo": (1, "won"), "Terry": (2, "won"), "Bea": (3, "won")}


async def test_a_race_is_joined_by_link_given_up_watched_and_run_again(server, clients, clock):
    race = await (await clients(server, name="[bold]Host")).create_race(1)
    client = await clients(server)
    async with terminal(RaceScreen(client, await client.join_race(race.link))) as user:
        await user.shows("[bold]Host")
        assert "start" not in user.lines[-1]
        await race.start()
        clock.advance(COUNTDOWN_MS)
        game = await race.game()
        await user.shows("Run limit")
        user.press("question_mark")
        await user.shows("Restart the deal")
        assert "Hint" not in user.text
        assert "Pause" not in user.text
        user.press("escape", "x", "y")
        await user.shows("gave up")
        user.press("w")
        await user.shows("Esc standings")
        for move in LINE:
            game.play(move)
        await user.shows("Won in")
        user.press("escape")
        await user.shows("You came 2nd of", "against [bold]Host: 0 ahead, 1 behind")
        user.press("r")
        await user.shows("Waiting for [bold]Host to join")
        await eventually(lambda: race.info.rematch and race.info.rematch in user.text)


async def test_the_host_adds_a_bot_and_leaving_the_lobby_frees_the_place(server, clients):
    screen = await screen_for(await clients(server, name="Terry"), Choice(race=True))
    other = await (await clients(server)).join_race(screen.race.link)
    async with terminal(screen) as user:
        user.press("b")
        await user.shows("[bot]")
        user.press("q")
        await other.until(lambda info: "Terry" not in [one.name for one in info.racers])


async def test_racing_now_against_a_recording_and_rivals(server, clients, join, clock):
    await win_deal(server, await join(server, name="Bea"), deal=1)
    client = await clients(server, name="Terry")
    assert not await client.opponent_waits()
    race = await client.race_now()
    async with terminal(RaceScreen(client, race)) as user:
        await user.shows("The cards come in", "[recorded] Bea", "[bot] Dawdle")
        clock.advance(COUNTDOWN_MS)
        await user.shows("Run limit")
        user.type(LINE)
        await user.shows("against Dawdle: 1 ahead, 0 behind", "race again")
        user.press("r")
        await user.shows("The cards come in", "[bot] Zenith")


async def test_racing_again_keeps_the_rival_who_was_asked_for(server, clients, clock):
    client = await clients(server, name="Terry")
    first = await client.race_now(strength=7)
    async with terminal(RaceScreen(client, first, 7)) as user:
        clock.advance(COUNTDOWN_MS)
        await user.shows("Run limit")
        user.press("x", "y")
        await user.shows("You came 2nd of 2.", "race again")
        user.press("r")
        await user.shows("The cards come in")
        assert [racer.strength for racer in user.app.main.race.info.racers] == [None, 7]
