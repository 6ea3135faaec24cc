"""Requests, routes, jobs and hooks."""

from functools import partial

from freecell_protocol import clubs as protocol
from freecell_server.arena import Arena
from freecell_server.social.clubs import (
    accounts,
    changing,
    feed,
    membership,
    previews,
    racing,
    reading,
    storage,
)


def install(arena: Arena) -> None:
    on = arena.requests.on
    on(protocol.CreateClub, partial(membership.create, arena))
    on(protocol.ReadClubLink, partial(membership.read_link, arena))
    on(protocol.JoinClub, partial(membership.join, arena))
    on(protocol.LeaveClub, partial(membership.leave, arena))
    on(protocol.RenameClub, partial(membership.rename, arena))
    on(protocol.ConfigureClub, partial(membership.configure, arena))
    on(protocol.RenewClubLink, partial(membership.renew_link, arena))
    on(protocol.RemoveMember, partial(membership.remove, arena))
    on(protocol.ReadmitMember, partial(membership.readmit, arena))
    on(protocol.SetClubRole, partial(membership.set_role, arena))
    on(protocol.CloseClub, partial(membership.close, arena))
    on(protocol.GetClub, partial(reading.read_club, arena))
    on(protocol.GetClubTable, partial(reading.read_table, arena))
    on(protocol.GetClubDay, partial(reading.read_day, arena))
    on(protocol.GetClubWeeks, partial(reading.read_weeks, arena))
    on(protocol.GetOwnClubs, partial(reading.read_own, arena))
    on(protocol.WatchClub, partial(feed.watch, arena))
    on(protocol.UnwatchClub, feed.unwatch)
    on(protocol.RaceClubDaily, partial(racing.race_daily, arena))
    on(protocol.GetClubmates, partial(racing.online_clubmates, arena))

    arena.routes.api["/api/clubs/{club}"] = partial(reading.club_route, arena)
    arena.routes.api["/api/clubs/{club}/table"] = partial(reading.table_route, arena)
    arena.routes.api["/api/clubs/{club}/day"] = partial(reading.day_route, arena)
    arena.routes.api["/api/clubs/{club}/weeks"] = partial(reading.weeks_route, arena)
    arena.previews["/club/{club}"] = partial(previews.club_preview, arena)
    arena.previews["/join/{code}"] = partial(previews.join_preview, arena)

    arena.jobs.on(changing.LEFT_JOB, partial(changing.tell_of_leaver, arena))
    arena.jobs.on_bulk(changing.DEPARTURE_JOB, partial(changing.reconsider_members_watchers, arena))
    arena.hooks.dailies_published.append(partial(storage.revise_clubs_of, arena))
    arena.hooks.watching_changed.append(partial(storage.revise_clubs_of, arena))
    arena.hooks.ban_changed.append(partial(accounts.replace_banned_organiser, arena))
    arena.hooks.player_merged.append(partial(accounts.carry_over, arena))
    arena.hooks.player_erased.append(partial(accounts.erase, arena))
    arena.hooks.exports["clubs"] = partial(accounts.export, arena)
