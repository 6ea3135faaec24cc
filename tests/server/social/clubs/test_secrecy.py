"""A club's id is the key to its page: who gets it, and whom it does not let in."""

import asyncio
import itertools
import re

from freecell_protocol.catalogue import REQUESTS
from freecell_server.fair_play import rulings
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys.tags import derived_id
from tests.support import tournaments
from tests.support.clubs import found, go_to, go_to_next_monday
from tests.support.players import PASSWORD, jobs_done
from tests.support.results import finish

#: The values that are tried for the required fields that name nothing of the club's.
FILLERS = {"board": ["week", "daily"], "format": ["csv", "ics"], "key": ["k"], "deal": [1]}


async def busy_club(server, ann, cat):
    """Returns a club that has done all that clubs do, and the ids that a stranger could come by."""
    monday = go_to_next_monday(server)
    club = await found(ann, cat, key="1")
    daily = await finish(server, ann.id, day=monday)
    past = await tournaments.anytime(server.clock, ann, ann, cat, club=club["id"], weekly=True)
    game = await tournaments.play(ann, past)
    await ann.play(game, ["resign"])
    go_to(server, add_days(monday, 7))
    await jobs_done(server)
    waiting = await tournaments.live(ann, cat, club=club["id"])
    race = (await ann.ok("club.race", club=club["id"]))["race"]
    await rulings.rename_club(server.arena, club["id"], "Lab")
    return club, {
        "player": [ann.id],
        "name": [ann.name],
        "game": [daily.id, game["id"]],
        "race": [race],
        "tournament": [past, waiting],
    }


def ways_to_ask(known, names, required):
    """The required fields in every combination, and each other known one in turn."""
    values = FILLERS | known
    if not values.keys() >= set(required):
        return
    for chosen in itertools.product(*(values[name] for name in required)):
        fields = dict(zip(required, chosen, strict=True))
        yield fields
        for name in known.keys() & set(names) - set(required):
            yield from ({**fields, name: value} for value in known[name])


async def test_no_reply_route_or_preview_gives_a_clubs_id_to_an_outsider(server, ann, cat, join):
    club, known = await busy_club(server, ann, cat)
    assert club["id"] != derived_id(ann.id, "club.create:1")
    # The best placed of outsiders: a moderator, and a friend of the organiser's.
    outsider = await join(server, name="Meg")
    await outsider.ok("account.claim", password=PASSWORD)
    await rulings.appoint(server.arena, outsider.id)
    await outsider.ok("friends.use_link", code=(await ann.ok("friends.link"))["code"])

    texts = []
    for pattern in [*server.arena.routes.api, *server.arena.previews]:
        parts = re.findall(r"{(\w+)", pattern)
        for fields in ways_to_ask(known, ["player", "name"], parts):
            path = re.sub(r"{(\w+)[^}]*}", lambda part, at=fields: str(at[part[1]]), pattern)
            query = "&".join(f"{name}={fields[name]}" for name in fields.keys() - set(parts))
            texts.append((await server.get(f"{path}?{query}")).text)
    assert any(known["tournament"][0] in text for text in texts)

    answered = set()
    # These would end the outsider's session, or put the organiser out of reach.
    spared = re.compile(
        r"hello|account\.(?!export)|moderation\.(?!log|queue)|friends\.(block|remove)"
    )
    for kind, request in REQUESTS.items():
        required = [name for name, field in request.model_fields.items() if field.is_required()]
        for fields in ways_to_ask(known, request.model_fields, required):
            if not spared.match(kind) and (await outsider.ask(kind, **fields))["type"] != "error":
                answered.add(kind)
    assert {"tournaments", "tournament.watch", "titles", "race.watch", "moderation.log"} <= answered
    texts += map(str, outsider.frames)
    assert [text for text in texts if club["id"] in text] == []


def readings(club_id):
    """The requests that show something of a club."""
    requests = [
        (kind, {"club": club_id})
        for kind in ("club", "club.table", "club.day", "club.weeks", "club.season", "club.seasons")
    ]
    requests += [("club.watch", {"club": club_id}), ("tournaments", {"club": club_id})]
    for board in ("daily", "week"):
        requests.append(("leaderboard", {"club": club_id, "board": board}))
        requests.append(("leaderboard.watch", {"club": club_id, "board": board, "key": board}))
    return requests


async def codes(wire, club):
    replies = await asyncio.gather(*(wire.ask(kind, **one) for kind, one in readings(club["id"])))
    return {reply.get("reason", "ok") for reply in replies}


async def test_a_removed_member_cannot_read_the_club(ann, cat):
    club = await found(ann, cat)
    assert await codes(cat, club) == {"ok"}
    await ann.ok("club.remove", club=club["id"], player=cat.id)
    await cat.event("club.closed")
    assert await codes(cat, club) == {"club.removed"}
    assert await cat.refused("club.read_link", code=club["code"]) == "forbidden"
    await ann.ok("club.readmit", club=club["id"], player=cat.id)
    assert await codes(cat, club) == {"ok"}


async def test_a_members_only_club_shows_others_nothing_but_by_its_link(server, ann, cat):
    monday = go_to_next_monday(server)
    club = await found(ann)
    await finish(server, ann.id, day=monday)
    go_to(server, add_days(monday, 7))
    await cat.ok("club.watch", club=club["id"])
    await ann.ok("club.configure", club=club["id"], members_only=True)
    await cat.event("club.closed")
    assert (await codes(cat, club), await codes(ann, club)) == ({"club.members_only"}, {"ok"})
    paths = [one.format(club=club["id"]) for one in server.arena.routes.api if "{club}" in one]
    paths += [f"/api/{one}?club={club['id']}" for one in ("leaderboard", "tournaments")]
    assert {(await server.get(path)).status for path in paths} == {403}
    assert "Office" not in (await server.get(f"/club/{club['id']}")).text
    [titles] = (await cat.ok("titles", player=ann.id))["clubs"]
    assert (titles["club"], titles["name"], titles["weeks"]) == (None, None, 1)

    assert (await cat.ok("club.read_link", code=club["code"]))["club"]["name"] == "Office"
    await cat.ok("club.join", code=club["code"])
    assert await codes(cat, club) == {"ok"}


async def test_a_removed_member_cannot_return_as_a_new_guest(server, ann, bob, cat, join):
    club = await found(ann, cat)
    renewed = (await ann.ok("club.remove", club=club["id"], player=cat.id))["club"]["code"]
    server.clock.advance(1000)
    guest = await join(server)
    for request in ("club.read_link", "club.join"):
        assert await guest.refused(request, code=club["code"]) == "not_found"
    await bob.ok("club.join", code=club["code"])
    await guest.ok("club.join", code=renewed)
