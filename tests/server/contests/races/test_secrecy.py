"""A stranger tries every request and route that names a running race, its games or its racers."""

import json
import re
from itertools import product

from freecell_protocol.catalogue import REQUESTS
from tests.support.lines import board_of, winning_line
from tests.support.races import go, lobby, race_event


async def test_no_frame_or_route_tells_a_stranger_the_cards_or_the_deal(
    server, clock, ann, bob, cy
):
    race_id = await lobby(ann, bob)
    await ann.ok("race.add_bot", race=race_id)
    won, playing = await go(clock, race_id, ann, bob)
    await bob.play(playing, winning_line(board_of(playing))[:1])
    await ann.win(won)
    await server.settled(won["id"])
    racers = (await race_event(bob, lambda race: race["racers"][0]["place"]))["racers"]
    known = {
        "race": [race_id],
        "game": [one["game"] for one in racers],
        "player": [one["player"] for one in racers],
        "name": [one["name"] for one in racers],
    }

    def choices(names):
        return [dict(zip(names, some, strict=True)) for some in product(*map(known.get, names))]

    for kind, request in REQUESTS.items():
        names = [name for name in known if name in request.model_fields]
        # A stranger who blocks a racer or renames themselves would be shown even less.
        if names and kind != "hello" and not kind.startswith(("account.", "friends.")):
            spoil = {"spoil": True} if "spoil" in request.model_fields else {}
            for fields in choices(names):
                await cy.ask(kind, **fields, **spoil)
    told = [json.dumps(cy.frames)]
    for pattern in (*server.arena.routes.api, *server.arena.routes.get, *server.arena.previews):
        if (names := re.findall(r"\{(\w+)\}", pattern)) and set(names) <= set(known):
            told += [(await server.get(pattern.format(**one))).text for one in choices(names)]
    told = "\n".join(told)

    number = (await server.arena.games.get(won["id"])).record.deal
    columns = board_of(playing).columns
    assert told.count(won["id"]) > 5
    assert str(number) not in told
    for cards in (*columns, next(zip(*columns, strict=False))):
        assert not re.search(r"\W+".join(cards[:3]), told)
