import asyncio

from freecell_terminal.duel_screen import DuelScreen
from freecell_terminal.tournament_screen import TournamentScreen
from tests.support.lines import winning_line
from tests.support.servers import FREECELL
from tests.support.terminal import terminal
from tests.support.tournaments import hold_rounds_back, play


async def test_a_terminal_player_and_a_bot_play_a_live_tournament(
    monkeypatch, server, clients, clock
):
    hold_rounds_back(monkeypatch)
    client = await clients(server, name="Terry")
    tournament = await client.create_tournament("live", 2, name="[bold]Cup")
    await tournament.join()
    arguments = ("bot", tournament.link, "--pace", "0", "--name", "Robo")
    bot = await asyncio.create_subprocess_exec(FREECELL, *arguments, stdout=asyncio.subprocess.PIPE)
    try:
        async with terminal(TournamentScreen(client, tournament)) as user:
            await user.shows("[bold]Cup", tournament.link, "[bot] Robo")
            user.press("s")
            for number in (1, 2):
                await user.shows(f"Round {number} of 2 begins in")
                clock.set(tournament.info.next_ms)
                await user.shows(f"tournament, deal {number}", "won in")
                user.press("x", "y")
            await user.shows("You came 2nd of 2", "200")
        assert (await asyncio.wait_for(bot.communicate(), 30))[0].count(b"Won in") == 2
    finally:
        if bot.returncode is None:
            bot.kill()


async def test_no_place_is_claimed_when_nobody_won(server, clients, clock):
    client = await clients(server)
    tournament = await client.create_tournament("anytime", 1, ends_ms=clock.now() + 3_600_000)
    await tournament.join()
    async with terminal(TournamentScreen(client, tournament)) as user:
        clock.advance(3_600_000)
        await user.shows("Nobody won a deal")


async def test_each_deal_of_an_any_time_tournament_waits_for_a_key(server, clients, clock):
    host, client = await clients(server), await clients(server, name="Terry")
    hosted = await host.create_tournament("anytime", 2, ends_ms=clock.now() + 3_600_000)
    async with terminal(
        TournamentScreen(client, await client.join_tournament(hosted.link))
    ) as user:
        await user.shows("It closes", "play the next deal")
        user.press("p")
        await user.shows("tournament, deal 1")
        assert "hint" not in user.text
        user.type(winning_line(user.app.screen.game.board))
        await user.shows("Won in", "100")
        user.press("w")
        await user.shows("Esc standings")
        user.press("escape")
        await user.shows("It closes")
    assert [one.points for one in await hosted.standings()] == [100]
    assert ",Terry," in await hosted.export()


async def test_a_duel_is_played_against_the_ghost_and_rematched(server, clients, join):
    client, ann = await clients(server, name="Terry"), await join(server, name="Ann")
    await client.add_friend("Ann")
    await ann.ok("friends.add", name="Terry")
    duel = await client.duel("Ann")
    hers = await play(ann, duel.id)
    await ann.win(hers)
    await server.settled(hers["id"])
    async with terminal(DuelScreen(client, duel)) as user:
        await user.shows("Your turn")
        user.press("p")
        await user.shows("Ghosts", "Ann")
        user.press("x", "y")
        await user.shows("Ann wins. In all you have won 0 and lost 1")
        user.press("r")
        await user.shows("Your turn", "call off")
        assert user.app.main.parting().endswith((await client.duels())[0].id)
    assert [one.state for one in await client.duels()] == ["yours", "lost"]
