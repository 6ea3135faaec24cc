"""Writes the fixture of the present format: a backup of a real server after an evening's play, and
what that server answered about it. A fixture that has been released is never written again."""

import asyncio
import json
import sys
import time
from pathlib import Path

from freecell_engine import VARIANTS, deal, make_board
from freecell_server.store.format import FORMAT
from freecell_server.store.keys import shared
from freecell_server.store.keys.tags import DAY_MS, TAGS
from freecell_solver import solve_shortest
from tests.support import tournaments
from tests.support.chat import chat_service
from tests.support.clubs import found
from tests.support.command import freecell
from tests.support.lines import board_of, winning_line
from tests.support.players import PASSWORD, jobs_done
from tests.support.races import cards, lobby, race_in
from tests.support.redis_servers import redis_server
from tests.support.results import befriend
from tests.support.servers import MovableClock, local_server, server_process
from tests.support.waiting import eventually
from tests.support.wire import Wire

FOLDER = Path(__file__).parents[1] / f"tests/release/format-{FORMAT}"
PLAYERS = {"Host": {}, "Friend": {}, "Stranger": {}, "Banned": {}, "Program": {"bot": True}}


async def greeted(server, **hello):
    wire = await Wire.open(server.url)
    await wire.hello(**hello)
    return wire


async def win(wire, game):
    await wire.win(game)
    await wire.ok("result", game=game["id"])
    return game["id"]


async def earlier_week(redis):
    """Gives a club a week that has closed by now. Returns the club, that day and the tokens."""
    clock = MovableClock()
    clock.advance(-8 * DAY_MS)
    async with local_server(redis.url, clock) as server:
        wires = [await greeted(server, name=name, **fields) for name, fields in PLAYERS.items()]
        club, day = await found(*wires[:3]), server.arena.today()
        for wire in wires[:3]:
            await win(wire, await wire.start(daily=True))
        for wire in wires:
            await wire.close()
        await jobs_done(server)
    return club["id"], day, {wire.name: wire.token for wire in wires}


async def play_alone(host, friend):
    """In each game a won daily, a won deal, a lost one and one in progress. Returns their ids."""
    ids = []
    for variant in VARIANTS:
        for wire, fields in [(host, {"daily": True}), (host, {"deal": 2}), (friend, {"deal": 2})]:
            ids.append(await win(wire, await wire.start(variant=variant, **fields)))
        for ending in (["resign"], []):
            game = await host.start(variant=variant, deal=2)
            first, second, *_ = winning_line(board_of(game))
            await host.play(game, [first, "undo", first, "restart", first, second, *ending])
            ids.append(game["id"])
    pasted = await host.start(position=(await host.start(deal=7))["board"])
    return [*ids, pasted["id"]]


async def play_by_choice(wire, missed_day):
    """Fewer cells, a grade, a missed daily, offline, an ended gauntlet and a living one."""
    choices = [{"deal": 2, "cells": 3}, {"grade": 1}, {"gauntlet": True}]
    choices.append({"daily": True, "day": missed_day})
    ids = [await win(wire, await wire.start(**fields)) for fields in choices]
    await wire.play(await wire.start(gauntlet=True), ["resign"])
    ids.append(await win(wire, await wire.start(gauntlet=True)))
    log = "".join(f"{move} 1500," for move in winning_line(deal(3)))
    ids.append((await wire.ok("games.offline", key="offline-3", deal=3, log=log))["game"]["id"])
    await wire.ok("result", game=ids[-1])
    return ids


async def hold_tournaments(host, friend, club):
    """One that has finished, one that is open, and a club's weekly one that has yet to start."""
    finished = await tournaments.live(host, host, friend, deals=1, name="Finished", public=True)
    await tournaments.ask(host, "start", finished)

    def is_its_game(event):
        return "tournament" in event["game"]["terms"]["contests"]

    won, lost = [(await wire.event("game", is_its_game))["game"] for wire in (host, friend)]
    await win(host, won)
    await friend.play(lost, ["resign"])
    await tournaments.finished(host)
    later_ms = int(time.time() * 1000) + 2 * DAY_MS
    running = await tournaments.live(
        host, host, friend, name="Open", format="anytime", ends_ms=later_ms
    )
    await win(host, await tournaments.play(host, running))
    weekly = await tournaments.live(
        host, friend, name="Weekly", club=club, weekly=True, starts_ms=later_ms
    )
    return [finished, running, weekly]


async def play_when_alone(host, friend):
    """A pause, an emblem, a language, puzzles, a rival and a duel. Returns a game and the duel."""
    paused = await friend.start(deal=5)
    await friend.ok("pause", game=paused["id"], seq=1)
    await friend.ok("emblem.set", shape="moon", colour="teal")
    await friend.ok("account.language", language="de")

    for _ in range(2):
        puzzle = (await friend.ok("puzzle.next"))["puzzle"]
        start = make_board(puzzle["variant"], **puzzle["board"])
        for seq, move in enumerate(solve_shortest(start).moves, start=1):
            await friend.ok("puzzle.move", attempt=puzzle["attempt"], seq=seq, move=move)
    await friend.ok("puzzle.next", daily=True)

    race = (await host.ok("race.now", strength=1))["race"]["id"]
    await win(host, await cards(host, race))

    asked = {"format": "anytime", "deals": 3, "against": friend.id}
    duel = (await host.ok("tournament.create", **asked))["tournament"]["id"]
    await win(host, await tournaments.play(host, duel))
    return paused["id"], duel


async def finish_race(race_id, winner, loser):
    won, lost = [await cards(wire, race_id) for wire in (winner, loser)]
    await winner.win(won)
    await loser.play(lost, ["resign"])
    while (await race_in(winner, "finished"))["id"] != race_id:
        pass
    return [won["id"], lost["id"]]


async def evening(wires, redis, chat, club, earlier_day):
    """Returns the questions that cover what was stored, as who asks, the request and its fields."""
    host, friend, stranger, banned, program = wires
    await host.ok("account.claim", password=PASSWORD)
    await befriend(host, friend)
    await stranger.ok("friends.add", player=host.id)
    await host.ok("friends.block", player=banned.id)
    await friend.ok("privacy", privacy="friends")
    games = await play_alone(host, friend) + await play_by_choice(friend, earlier_day)
    await host.ok("club.remove", club=club, player=stranger.id)
    await host.ok("club.set_webhook", club=club, url=chat.slack)

    by_link = await lobby(host, friend)
    await host.ok("race.start", race=by_link)
    games += await finish_race(by_link, host, friend)
    for wire in (host, friend):
        await wire.ok("match.find")
    rated = (await host.event("match.found"))["race"]["id"]
    games += await finish_race(rated, host, friend)

    held = await hold_tournaments(host, friend, club)
    paused, duel = await play_when_alone(host, friend)
    held.append(duel)

    others = [await win(one, await one.start(daily=True)) for one in (stranger, banned, program)]
    await friend.ok("report.player", player=stranger.id)
    removal = ["remove", others[0], "--reason", "A copy"]
    for ruling in (["ban", "Banned"], removal, ["add-moderator", "Host"]):
        freecell("admin", *ruling, "--redis-url", redis.url).check_returncode()

    for wire in (host, friend, stranger):
        await wire.ok("medals")  # sets the solver to grade their games

    boards = [{"board": name} for name in ("daily", "bots", "week", "month", "rating", "streak")]
    boards += [{"board": "gauntlet"}, {"board": "puzzle"}, {"board": "daily", "day": earlier_day}]
    boards += [{"board": "deal", "deal": 2, "by": by} for by in ("time", "moves")]
    personal = ("account", "friends", "profile", "profile.games", "games.open", "rating")
    personal += ("clubs", "gauntlet", "journey", "medals", "inbox", "rivals", "duels")
    return [
        *((wire, kind, {}) for wire in (host, friend, stranger) for kind in personal),
        *((host, kind, {"game": game}) for game in games for kind in ("watch", "log")),
        *((host, "leaderboard", {**one, "variant": key}) for one in boards for key in VARIANTS),
        *((host, "daily", {"variant": key}) for key in VARIANTS),
        *((host, "race.watch", {"race": race}) for race in (by_link, rated)),
        (host, "race.head_to_head", {"race": rated}),
        (stranger, "result", {"game": others[0]}),
        *((host, kind, {"club": club}) for kind in ("club", "club.weeks", "club.webhook")),
        *((host, "club.table", {"club": club, "day": day}) for day in (None, earlier_day)),
        *((host, "tournament.watch", {"tournament": one, "plays": False}) for one in held),
        *((host, "tournaments", of) for of in ({}, {"club": club}, {"player": friend.id})),
        (friend, "resume", {"game": paused}),
        (friend, "puzzle.next", {"daily": True}),
        (host, "emblems", {"names": ["Friend"]}),
        *((host, "club.season", {"club": club, "handicap": one}) for one in (False, True)),
        (host, "moderation.queue", {}),
        (host, "moderation.log", {}),
    ]


def has_due_jobs(redis):
    """A running job is due again when its lease ends."""
    soon_ms = int(time.time() * 1000) + 10_000
    queues = [queue(tag) for queue in (shared.jobs, shared.bulk_jobs) for tag in TAGS]
    return any(redis.client.zcount(queue, 0, soon_ms) for queue in queues)


async def main():
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists, and may have been released")
    with redis_server() as redis:
        club, day, tokens = await earlier_week(redis)
        async with (
            chat_service() as chat,
            server_process("--redis-url", redis.url, FREECELL_WEBHOOK_HOSTS=chat.origin) as server,
        ):
            wires = [await greeted(server, token=token) for token in tokens.values()]
            questions = await evening(wires, redis, chat, club, day)
            await eventually(lambda: not has_due_jobs(redis), "the jobs are done")
            answers = [
                [wire.name, kind, fields, await wire.ok(kind, **fields)]
                for wire, kind, fields in questions
            ]
            for wire in wires:
                await wire.close()
        FOLDER.mkdir()
        freecell("backup", FOLDER / "store.backup", "--redis-url", redis.url).check_returncode()
    about = {"made_ms": int(time.time() * 1000), "tokens": tokens}
    rows = (json.dumps(row, separators=(",", ":")) + "\n" for row in (about, *answers))
    (FOLDER / "answers.jsonl").write_text("".join(rows))


if __name__ == "__main__":
    asyncio.run(main())
