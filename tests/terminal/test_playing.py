import pytest
from textual import events

from freecell_engine import VARIANTS, Game, deal
from freecell_server.store.keys.tags import DAY_MS
from freecell_terminal.app import screen_for
from freecell_terminal.dealing import Choice
from tests.support.lines import winning_line
from tests.support.terminal import terminal
from tests.support.waiting import eventually

DEAL_1 = Choice(deal=1)


async def test_the_daily_is_won_by_typing_and_ranked_and_won_again_late(server, clock, clients):
    client = await clients(server, name="Ann")
    screen = await screen_for(client, Choice(daily=True))
    line = winning_line(screen.game.board)
    async with terminal(screen) as user:
        await user.shows("FreeCell daily  ranked")
        user.type(line)
        await user.shows(f"and {len(line)} moves. First on the board")
    (entry,) = (await client.leaderboard()).entries
    assert (entry.name, entry.moves) == ("Ann", len(line))

    day = server.arena.today()
    clock.advance(2 * DAY_MS)
    async with terminal(await screen_for(client, Choice(daily=True, day=day))) as user:
        await user.shows("unranked")
        user.type(line)
        await user.shows("Would have been 1 of 1")


@pytest.mark.parametrize("variant", list(VARIANTS)[1:])
async def test_the_other_games_are_won_offline_from_pasted_moves(variant):
    screen = await screen_for(None, Choice(variant, 1))
    async with terminal(screen) as user:
        await user.shows(f"{VARIANTS[variant].name} #1  unranked, offline")
        user.app.post_message(events.Paste("\n".join(winning_line(screen.game.board)).upper()))
        await user.shows("Won in", "Run limit any" * (variant in ("bakers", "penguin")))


async def test_cells_and_grade_are_chosen_and_a_new_game_keeps_them(server, clients):
    for client in (await clients(server), None):
        async with terminal(await screen_for(client, Choice(cells=2, grade=1))) as user:
            await user.shows("FreeCell with 2 cells #", "Very easy")
            user.press("n")
            await user.shows("grade: very easy", "cells: 2")
            user.press("g", *"cccc", "enter")
            await user.shows("FreeCell with 3 cells #", "Easy. ")


async def test_a_gauntlet_goes_on_after_a_win_and_begins_anew_after_giving_up(server, clients):
    screen = await screen_for(await clients(server), Choice(gauntlet=True))
    async with terminal(screen) as user:
        await user.shows("gauntlet, deal 1", "Giving up ends your run")
        user.press("n", "o")  # neither opens a dialog, which would take the moves
        user.type(winning_line(screen.game.board))
        await user.shows("Won in", "n next deal")
        user.press("n")
        await user.shows("gauntlet, deal 2")
        user.press("x")
        await user.shows("Give up, and end your run?")
        user.press("y")
        await user.shows("Given up", "n new run")
        user.press("n")
        await user.shows("gauntlet, deal 1")


async def test_a_deal_shows_its_grade_or_that_it_is_lost(server, clients):
    async with terminal(await screen_for(await clients(server), Choice(deal=1941))) as user:
        await user.shows("Par ", "Very hard. Type a move")
    async with terminal(await screen_for(None, Choice("bakers", 10))) as user:
        await user.shows("This deal cannot be won")
        user.press(*"1a")
        await user.shows("Moves 1")


async def test_a_random_deal_can_be_won_offline_too(monkeypatch):
    lost_then_winnable = iter([10, 1])
    monkeypatch.setattr("secrets.randbelow", lambda _: next(lost_then_winnable) - 1)
    assert (await screen_for(None, Choice("bakers"))).game.info.deal == 1


async def test_undo_redo_restart_and_the_reason_for_a_refusal():
    screen = await screen_for(None, DEAL_1)
    async with terminal(screen) as user:
        user.press(*"1a2bu", "enter", *"uroy3h")
        await user.shows("2♥ cannot go home before A♥", "Run limit 5", "Moves 3", "Par ")
        assert screen.game.actions == ("1a", "2b", "undo", "undo", "1a", "restart")
        user.press("t")
        await user.shows("Try ")


async def test_arrow_keys_and_the_mouse_move_cards():
    screen = await screen_for(None, DEAL_1)
    async with terminal(screen) as user:
        cell_b, cell_c = ((user.lines[1].index(name), 2) for name in "bc")
        nine, two, six, eight = map(user.find, ("9♣", "2♥", "6♥", "8♣"))
        user.press("right", "space", "up", "enter")
        user.click(nine, cell_b)
        user.mouse(events.MouseDown, two)
        user.mouse(events.MouseUp, cell_c)
        user.click(six, six)
        user.click(eight, button=3)
        await user.shows("There is no place for that card")
        assert screen.game.actions == ("1a", "2b", "3c", "4d")


async def test_keys_typed_ahead_go_to_the_dialog_and_not_to_the_cards(server, clients):
    client = await clients(server)
    first = await screen_for(client, DEAL_1)
    async with terminal(first) as user:
        user.press(*"1an", "down", *"617", "enter")
        await user.shows("Give up this ranked game?")
        user.press("y")
        await user.shows("Baker's Game #617")
    assert (first.game.actions, first.game.info.status) == (("1a", "resign"), "resigned")


async def test_a_hint_in_the_daily_asks_first(server, clients):
    screen = await screen_for(await clients(server), Choice(daily=True))
    async with terminal(screen) as user:
        user.press("t")
        await user.shows("y yes")
        user.press("n")
        await user.shows("daily  ranked")
        user.press("t")
        await user.shows("y yes")
        user.press("y")
        await user.shows("daily  unranked", "Try ", ", which ")


async def test_an_earlier_finisher_runs_beside_the_table(server, clients, clock):
    earlier = await (await clients(server)).start(1)
    *line, last = winning_line(earlier.board)
    for move in line:
        earlier.play(move)
    solved = (await earlier.stored()).solved
    assert 50 < solved < 100
    clock.advance(600_000)
    earlier.play(last)
    await server.settled(earlier.id)
    async with terminal(await screen_for(await clients(server), DEAL_1)) as user:
        await user.shows("Ghosts", "Leader", f"░{solved:>3}%")
        await user.pilot.resize_terminal(60, 24)
        await eventually(lambda: "Ghosts" not in user.text, "a narrow window has only the cards")


async def test_play_goes_on_while_the_connection_mends(link, clients):
    screen = await screen_for(await clients(link), DEAL_1)
    async with terminal(screen) as user:
        link.cut()
        user.type(winning_line(screen.game.board))
        await user.shows("Reconnecting…", "Waiting for the server")
        link.mend()
        await user.shows("Won in")


async def test_the_table_returns_to_the_servers_position_and_says_why(server, link, clients):
    client = await clients(link)
    screen = await screen_for(client, DEAL_1)
    other = await (await clients(server, token=client.token)).resume(screen.game.id)
    async with terminal(screen) as user:
        link.cut()
        user.type("1aa")
        await user.shows("From a to")
        other.play("2b")
        await other.stored()
        link.mend()
        await user.shows("another window: 1 move taken back")
        assert screen.table.board == Game(deal(1), ["2b"]).board
        assert screen.hand.source is None


async def test_the_table_follows_a_resize():
    async with terminal(await screen_for(None, DEAL_1)) as user:
        before = user.find("10♣")
        await user.pilot.resize_terminal(120, 40)
        await eventually(lambda: user.find("10♣")[0] == before[0] + 20)
        await user.pilot.resize_terminal(44, 16)
        await eventually(lambda: len(user.lines) == 16 and "10♣" in user.text)


async def test_without_colour_or_unicode_red_and_black_still_differ(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with terminal(await screen_for(None, DEAL_1), unicode=False) as user:
        await user.shows("( JD)", "[10C]")
        user.press("1", "question_mark")
        await user.shows("Undo, redo")
        assert user.text.isascii()
        for strip in user.app.screen._compositor.render_strips():
            for style in filter(None, (segment.style for segment in strip)):
                assert all(one is None or one.is_default for one in (style.color, style.bgcolor))


async def test_a_pause_hides_the_cards_and_takes_no_move(server, clients):
    for client in (await clients(server), None):
        screen = await screen_for(client, DEAL_1)
        async with terminal(screen) as user:
            await user.shows("J♦")
            user.press("p", *("y" if client else ""))
            await user.shows("Paused", "unranked")
            assert "J♦" not in user.text
            user.type(["3a"])
            user.press("p")
            await user.shows("J♦")
            assert screen.game.actions == ("pause", "unpause")
