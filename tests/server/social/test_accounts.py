"""Friends when players merge, leave, are banned, or share a private server."""

import asyncio

from freecell_server.accounts.erasing import delete_player
from freecell_server.accounts.invites.invitations import create_invite
from freecell_server.accounts.moderation import ban, sign_in_link
from freecell_server.social.presence.feed import RELOAD_MS
from freecell_server.store.keys import friends as keys
from tests.support.friends import befriend, lists_of
from tests.support.waiting import eventually


async def test_a_guests_friends_blocks_and_privacy_go_to_the_account(
    server, redis, clients, join, ann, bob, cat
):
    guest = await clients(server, name="Guest")
    guest_id, dan = guest.player.id, await join(server, name="Dan")
    for friend in (ann, bob):
        await guest.add_friend(friend.name)
        await friend.ok("friends.add", name="Guest")
    await guest.block("Cat")
    await guest.set_privacy("friends")
    await dan.ok("friends.block", name="Guest")

    await guest.use_sign_in_link((await sign_in_link(server.arena, ann.id)).code)
    await eventually(lambda: not redis.client.exists(keys.privacy(guest_id)))
    assert await lists_of(ann) == {"friends": ["Bob"], "blocked": ["Cat"]}
    assert await lists_of(bob) == {"friends": ["Ann"]}
    assert (await ann.ok("friends"))["privacy"] == "friends"
    assert (await dan.ok("relation", name="Ann"))["relation"] == "blocked"


async def test_a_deleted_player_leaves_every_list(server, redis, ann, bob, cat):
    await befriend(ann, bob)
    await ann.ok("friends.add", name="Cat")
    await ann.ok("friends.link")
    await ann.ok("privacy", privacy="nobody")
    exported = await server.arena.hooks.exports["friends"](await server.arena.players.get(ann.id))
    assert exported == {
        "friends": ["Bob"],
        "incoming": [],
        "outgoing": ["Cat"],
        "blocked": [],
        "privacy": "nobody",
    }
    await delete_player(server.arena, ann.id)
    await eventually(lambda: not redis.client.exists(keys.privacy(ann.id), keys.link(ann.id)))
    assert redis.client.keys("*:ties:*") == []


async def test_a_banned_player_cannot_reach_others(server, ann, bob, cat):
    await befriend(ann, bob)
    game = await bob.start(deal=1)
    race = (await ann.ok("race.create", deal=1))["race"]["id"]
    await ban(server.arena, ann.id)
    await ann.event("account", lambda account: account["banned"])
    assert await ann.refused("friends.add", name="Cat") == "forbidden"
    assert await ann.refused("challenge", name="Bob", race=race) == "forbidden"
    assert await ann.refused("react", game=game["id"], reaction="wow") == "forbidden"


async def test_members_of_a_private_server_are_friends_unless_they_block(servers, join):
    server = await servers(invite_only=True)
    invite = await create_invite(server.arena.store, server.clock.now(), 3)
    ann, bob = [await join(server, name=name, invite=invite.code) for name in ("Ann", "Bob")]
    await ann.ok("friends.watch")
    await join(server, name="Cat", invite=invite.code)
    async with asyncio.timeout(RELOAD_MS / 2000):  # by the hint, not by growing old
        await ann.event("friends", lambda event: len(event["friends"]) == 2)
    assert await lists_of(ann) == {"friends": ["Bob", "Cat"]}
    await ann.ok("privacy", privacy="friends")
    assert (await bob.ok("relation", name="Ann"))["may_watch"]
    assert await ann.refused("friends.remove", name="Bob") == "conflict"
    assert (await server.get("/api/live")).status in (401, 403)

    await ann.ok("friends.block", name="Bob")
    assert await lists_of(ann) == {"friends": ["Cat"], "blocked": ["Bob"]}
    assert await lists_of(bob) == {"friends": ["Cat"]}
    assert not (await bob.ok("relation", name="Ann"))["may_watch"]
