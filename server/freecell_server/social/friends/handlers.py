"""Requests, jobs and hooks."""

from functools import partial

from freecell_protocol import friends as protocol
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.hooks import InboxCheck
from freecell_server.social.friends import (
    accounts,
    challenges,
    following,
    friend_list,
    links,
    notices,
    relations,
)
from freecell_server.social.friends.changing import (
    FRIENDSHIP_JOB,
    PRIVACY_JOB,
    announce_member,
    announce_privacy,
    finish_change,
    set_privacy,
)
from freecell_server.social.friends.storage import announce
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    on = arena.requests.on
    on(protocol.GetFriends, partial(friend_list.get_friends, arena))
    on(protocol.WatchFriends, partial(friend_list.watch_friends, arena))
    on(protocol.UnwatchFriends, friend_list.unwatch_friends)
    on(protocol.Follow, partial(following.follow, arena))
    on(protocol.Unfollow, following.unfollow)
    on(protocol.GetRelation, partial(relations.get_relation, arena))
    on(protocol.AddFriend, partial(relations.add_friend, arena))
    on(protocol.RemoveFriend, partial(relations.remove_friend, arena))
    on(protocol.Block, partial(relations.block, arena))
    on(protocol.Unblock, partial(relations.unblock, arena))
    on(protocol.GetFriendLink, partial(links.get_link, arena))
    on(protocol.ReadFriendLink, partial(links.read_link, arena))
    on(protocol.UseFriendLink, partial(links.use_link, arena))
    on(protocol.SetPrivacy, partial(choose_privacy, arena))
    on(protocol.WatchNotices, partial(notices.watch_notices, arena))
    on(protocol.UnwatchNotices, notices.unwatch_notices)
    on(protocol.SendChallenge, partial(challenges.send_challenge, arena))
    on(protocol.DeclineChallenge, partial(challenges.decline_challenge, arena))
    arena.previews["/friends/{code}"] = partial(links.link_preview, arena)

    arena.jobs.on(FRIENDSHIP_JOB, partial(finish_change, arena))
    arena.jobs.on(PRIVACY_JOB, partial(announce_privacy, arena))
    arena.hooks.racers_awaited.append(lambda player_ids: announce(arena, *player_ids))
    arena.hooks.inbox_checks["challenge"] = InboxCheck(
        partial(challenges.item_holds, arena), every_seconds=notices.RACE_POLL_SECONDS
    )
    arena.hooks.member_joined.append(partial(announce_member, arena))
    arena.hooks.player_merged.append(partial(accounts.carry_over, arena))
    arena.hooks.player_erased.append(partial(accounts.erase, arena))
    arena.hooks.exports["friends"] = partial(accounts.export, arena)


async def choose_privacy(arena: Arena, session: Session, request: protocol.SetPrivacy) -> Ok:
    await arena.allowances.spend(relations.CHANGES, session.player.id)
    await set_privacy(arena, session.player.id, request.privacy)
    return Ok()
