"""Requests, routes, jobs and hooks."""

from functools import partial

from freecell_protocol import clubs as protocol
from freecell_protocol.seasons import GetClubSeason, GetClubSeasons, GetTitles
from freecell_server.arena import Arena
from freecell_server.hooks import InboxCheck
from freecell_server.results.leaderboards.reading import ClubRankings
from freecell_server.social.clubs import (
    accounts,
    boards,
    changing,
    closing,
    feed,
    membership,
    own,
    previews,
    racing,
    reading,
    results,
    seasons,
    standings,
    storage,
    titles,
)
from freecell_server.transport.session import Later, Session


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
    on(protocol.GetClub, lambda asker, what: reading.read_club(arena, asker.player, what))
    on(protocol.GetClubTable, lambda asker, what: reading.read_table(arena, asker.player, what))
    on(protocol.GetClubDay, lambda asker, what: reading.read_day(arena, asker.player, what))
    on(protocol.GetClubWeeks, partial(_read_weeks, arena))
    on(GetClubSeason, lambda asker, what: seasons.season_for(arena, asker.player, what))
    on(GetClubSeasons, lambda asker, what: seasons.past_seasons(arena, asker.player, what.club))
    on(GetTitles, lambda asker, what: titles.titles_of(arena, asker.player, what.player))
    on(protocol.GetOwnClubs, partial(own.read, arena))
    on(protocol.WatchOwnClubs, partial(own.watch, arena))
    on(protocol.UnwatchOwnClubs, own.unwatch)
    on(protocol.WatchClub, partial(feed.watch, arena))
    on(protocol.UnwatchClub, feed.unwatch)
    on(protocol.RaceClubDaily, partial(racing.race_daily, arena))
    on(protocol.GetClubmates, partial(racing.online_clubmates, arena))

    arena.routes.api["/api/clubs/{club}"] = partial(reading.club_route, arena)
    arena.routes.api["/api/clubs/{club}/table"] = partial(reading.table_route, arena)
    arena.routes.api["/api/clubs/{club}/day"] = partial(reading.day_route, arena)
    arena.routes.api["/api/clubs/{club}/weeks"] = partial(reading.weeks_route, arena)
    arena.routes.api["/api/clubs/{club}/season"] = partial(reading.season_route, arena)
    arena.routes.api["/api/clubs/{club}/seasons"] = partial(reading.seasons_route, arena)
    arena.routes.api["/api/titles"] = partial(reading.titles_route, arena)
    arena.part(ClubRankings).read = partial(boards.rows_of, arena)
    arena.previews["/club/{club}"] = partial(previews.club_preview, arena)
    arena.previews["/join/{code}"] = partial(previews.join_preview, arena)

    arena.jobs.on(changing.LEFT_JOB, partial(changing.tell_of_leaver, arena))
    arena.jobs.on_bulk(changing.DEPARTURE_JOB, partial(changing.reconsider_members_watchers, arena))
    arena.jobs.on(closing.CLOSING_JOB, partial(standings.begin_week, arena))
    arena.jobs.on(closing.TITLES_JOB, partial(titles.announce, arena))
    arena.jobs.on_bulk(closing.ERASING_JOB, partial(closing.erase_rows, arena))
    for kind in ("title", "overtaken"):
        arena.hooks.inbox_checks[kind] = InboxCheck(partial(results.is_still_member, arena))
    arena.hooks.scorecard_changed.append(partial(results.project, arena))
    arena.hooks.dailies_published.append(partial(storage.revise_clubs_of, arena))
    arena.hooks.watching_changed.append(partial(storage.revise_clubs_of, arena))
    arena.hooks.ban_changed.append(partial(accounts.replace_banned_organiser, arena))
    arena.hooks.merge_costs.append(partial(accounts.merge_costs, arena))
    arena.hooks.player_merged.append(partial(accounts.carry_over, arena))
    arena.hooks.player_erased.append(partial(accounts.erase, arena))
    arena.hooks.exports["titles"] = partial(titles.export, arena)
    arena.hooks.exports["clubs"] = partial(accounts.export, arena)


async def _read_weeks(arena: Arena, session: Session, request: protocol.GetClubWeeks) -> Later:
    return Later(reading.read_weeks(arena, session.player, request))
