"""Neither a ban nor a removal can be got round."""

from freecell_server.accounts.moderation import ban
from tests.support.clubs import found, roles
from tests.support.players import PASSWORD, jobs_done


async def test_a_banned_player_neither_joins_makes_nor_hosts(server, ann, bob, cat):
    club = await found(ann, bob)
    await ann.ok("club.set_role", club=club["id"], player=bob.id, role="organiser")
    made = await ann.ok("tournament.create", format="live", deals=1, club=club["id"])
    for wire in (bob, cat):
        await ban(server.arena, wire.id)
    await cat.event("account", lambda event: event["banned"])
    assert await cat.refused("club.join", code=club["code"]) == "forbidden"
    assert await cat.refused("club.create", name="Mine") == "forbidden"
    id_ = made["tournament"]["id"]
    assert await bob.refused("tournament.cancel", tournament=id_) == "forbidden"


async def test_a_removed_account_does_not_come_back_through_a_guest(server, join, ann, bob):
    await ann.ok("account.claim", password=PASSWORD)
    guest = await join(server)
    club = await found(bob, ann, guest)
    await bob.ok("club.remove", club=club["id"], player=ann.id)
    await guest.ok("account.sign_in", name="Ann", password=PASSWORD)
    await jobs_done(server)
    assert await roles(bob, club) == {"Bob": "organiser"}
    assert await ann.refused("club.join", code=club["code"]) == "forbidden"
