"""The spoiler lock and privacy cover replays, reviews, exports, previews and routes alike."""

import json

import pytest

from freecell_engine import deal, format_board
from tests.support.friends import befriend

pytestmark = pytest.mark.usefixtures("reviewer")

REQUESTS = ("log", "export", "review")
ROUTES = ("log", "export", "board.txt", "solution.txt")


async def answers(wire, game):
    """How the requests for a game's cards are answered: "open", or the refusal's code."""
    return {(await wire.ask(kind, game=game["id"])).get("code", "open") for kind in REQUESTS}


async def statuses(server, game):
    return {(await server.get(f"/api/games/{game['id']}/{route}")).status for route in ROUTES}


async def preview(server, game):
    return (await server.get(f"/game/{game['id']}")).text


@pytest.fixture
async def ann(server, join):
    """She has won today's daily."""
    wire = await join(server, name="Annabel")
    wire.game = await wire.start(daily=True)
    await wire.win(wire.game)
    await server.settled(wire.game["id"])
    wire.number = (await server.arena.games.get(wire.game["id"])).record.deal
    return wire


async def test_an_open_daily_is_shown_only_to_those_whose_attempt_is_over(server, join, ann):
    newcomer, rival, finisher = [await join(server) for _ in range(3)]
    await rival.start(daily=True)
    await finisher.play(await finisher.start(daily=True), ["resign"])
    assert await answers(ann, ann.game) == await answers(finisher, ann.game) == {"open"}
    assert await answers(newcomer, ann.game) == await answers(rival, ann.game) == {"forbidden"}
    assert await statuses(server, ann.game) == {403}
    for wire in (ann, newcomer, rival, finisher):
        assert str(ann.number) not in json.dumps(wire.frames)
    assert str(ann.number) not in await preview(server, ann.game)
    assert (await newcomer.start(daily=True))["ranked"]


async def test_a_closed_ranked_daily_is_open_to_all_whatever_the_privacy(server, join, ann):
    stranger = await join(server)
    await ann.ok("privacy", privacy="nobody")
    await stranger.play(await stranger.start(daily=True), ["resign"])
    assert await answers(stranger, ann.game) == {"forbidden"}

    server.clock.set((await stranger.ok("daily"))["closes_ms"])
    assert await answers(stranger, ann.game) == {"open"}
    assert await statuses(server, ann.game) == {200}
    export = await stranger.ok("export", game=ann.game["id"])
    assert export["solution"].startswith(f"#{ann.number} FreeCell daily of {ann.game['day']}")


@pytest.mark.parametrize("privacy", ["everyone", "friends", "nobody"])
async def test_privacy_covers_every_way_to_a_game(server, join, privacy):
    owner, friend, stranger = (
        await join(server, name="Annabel"),
        *[await join(server) for _ in "12"],
    )
    await befriend(owner, friend)
    game = await owner.start(deal=1)
    await owner.play(game, ["3a", "resign"])
    await owner.ok("privacy", privacy=privacy)
    is_public = privacy == "everyone"
    assert await answers(owner, game) == {"open"}
    assert await answers(friend, game) == {"forbidden" if privacy == "nobody" else "open"}
    assert await answers(stranger, game) == {"open" if is_public else "forbidden"}
    assert await statuses(server, game) == {200 if is_public else 403}
    assert ("Annabel" in await preview(server, game)) == is_public


async def test_a_second_game_on_the_daily_gets_no_review_while_the_attempt_runs(server, join):
    cheat = await join(server)
    attempt = await cheat.start(daily=True)
    copy = await cheat.start(position=attempt["board"])
    await cheat.play(copy, ["3a", "resign"])
    assert await cheat.refused("review", game=copy["id"], unrank=True) == "forbidden"
    assert (await server.arena.games.get(attempt["id"])).ranked


async def test_a_running_race_keeps_its_cards_and_its_number(server, join):
    host, rival, visitor = [await join(server) for _ in range(3)]
    race = (await host.ok("race.create", open_boards=False))["race"]
    await rival.ok("race.join", race=race["id"])
    starts_ms = (await host.ok("race.start", race=race["id"]))["race"]["starts_ms"]
    server.clock.set(starts_ms)
    game, _ = [(await racer.event("game"))["game"] for racer in (host, rival)]
    await host.play(game, ["3a", "resign"])

    assert await answers(host, game) == {"open"}
    assert await answers(rival, game) == await answers(visitor, game) == {"forbidden"}
    assert await statuses(server, game) == {403}
    number = (await server.arena.games.get(game["id"])).record.deal
    assert str(number) not in json.dumps(host.frames)


@pytest.mark.parametrize("way", ["number", "board"])
async def test_importing_the_daily_costs_the_ranked_attempt(server, join, ann, way):
    reader = await join(server)
    board = str(ann.number) if way == "number" else format_board(deal(ann.number))
    await reader.ok("import", board=board)
    assert not (await reader.start(daily=True))["ranked"]
    assert str(ann.number) not in json.dumps(reader.frames)


async def test_a_try_and_an_import_with_fewer_cells_do_not_open_a_daily(server, join, ann):
    rival, looker = await join(server), await join(server)
    await rival.start(daily=True)
    tried = await rival.ask("review.try", game=ann.game["id"], seq=0, move="1a")
    assert tried["code"] == "forbidden"
    assert (await looker.ok("import", board=str(ann.number), cells=2))["deal"] is None
    assert not (await looker.start(daily=True))["ranked"]
