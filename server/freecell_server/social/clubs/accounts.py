"""A player's clubs when the player is merged, banned, deleted or asks for their data."""

from contextlib import suppress
from functools import partial

from freecell_protocol.errors import NotFound
from freecell_server.access.clubs import Club, find_club, is_in_club, listed_club_ids
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.social.clubs import closing, rules, season_storage, storage
from freecell_server.social.clubs.changing import change_club
from freecell_server.social.clubs.storage import Stay
from freecell_server.social.friends.storage import announce
from freecell_words import Phrase, Text

_PLACE_LOST = Phrase(
    "merge.club", "The account cannot join {club}, so merging ends this guest's membership."
)


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    """The account takes the guest's place in as many clubs as it has room for."""
    for player in (guest, account):  # a week that is due must close before any game moves
        for club_id in await storage.clubs_naming(arena, player.id):
            if club := await find_club(arena, club_id):
                await closing.close_weeks(arena, club)
    merge = partial(rules.merge, guest_id=guest.id, account_id=account.id)
    for club_id in await storage.clubs_naming(arena, guest.id):
        is_member = await is_in_club(arena, club_id, guest)
        has_room = not is_member or await storage.list_club(arena, account, club_id)
        with suppress(NotFound):
            await change_club(
                arena, club_id, merge if has_room else partial(rules.leave, ids=guest.ids)
            )
        await storage.update_listing(arena, account, club_id)
        for stay in await _stays(arena, club_id, guest):
            await storage.note_former_club(arena, account.id, club_id)
            await storage.add_stay(arena, club_id, stay._replace(player=account.id))
    await announce(arena, account.id)


async def merge_costs(arena: Arena, guest: Player, account: Player) -> list[Text]:
    costs, own = [], set(await listed_club_ids(arena, account.id))
    for club_id in await listed_club_ids(arena, guest.id):
        club = await find_club(arena, club_id)
        if club is None or not club.role_of(guest) or club_id in own:
            continue
        is_admitted = account.id in rules.merge(club, guest.id, account.id).members
        if is_admitted and len(own) < rules.MOST_CLUBS:
            own.add(club_id)
        else:
            costs.append(_PLACE_LOST(club=club.details.name))
    return costs


async def erase(arena: Arena, player: Player) -> None:
    def without_player(club: Club) -> Club:
        return rules.readmit(rules.leave(club, [player.id]), [player.id])

    is_deleted = await arena.players.get(player.id) is None  # a merged guest's rows stay
    for club_id in await storage.clubs_naming(arena, player.id):
        with suppress(NotFound):
            await change_club(arena, club_id, without_player)
        for stay in await _stays(arena, club_id, player):
            await storage.delete_stay(arena, club_id, stay)
        await storage.revise(arena, club_id, player.id)
        await arena.store.call("DEL", *storage.open_week_keys(arena, club_id))
        if is_deleted:
            await arena.jobs.schedule(closing.ERASING_JOB, f"{club_id}:{','.join(player.ids)}")
    await storage.erase_lists(arena, player.id)


async def replace_banned_organiser(arena: Arena, player: Player) -> None:
    """`change_club` appoints an organiser where none is left, even if its rule changes nothing."""
    for club_id in await listed_club_ids(arena, player.id):
        with suppress(NotFound):
            await change_club(arena, club_id, lambda club: club)


async def export(arena: Arena, player: Player) -> list[dict[str, object]]:
    found = []
    for club_id in sorted(await storage.clubs_naming(arena, player.id)):
        if club := await find_club(arena, club_id):
            membership = club.members.get(player.id)
            stays = await _stays(arena, club_id, player)
            latest = closing.latest_closed_week(arena)
            fixed = await season_storage.handicaps_after(arena, club_id, latest)
            entry: dict[str, object] = {
                "id": club.id if club.role_of(player) else None,
                "name": club.details.name,
                "role": club.role_of(player),
                "joined_ms": membership.joined_ms if membership else None,
                "handicap": closing.handicaps_for({player.id: player}, fixed).get(player.id),
                "removed": player.id in club.details.removed,
                "earlier": [{"joined_ms": one.joined_ms, "left_ms": one.left_ms} for one in stays],
            }
            found.append(entry)
    return found


async def _stays(arena: Arena, club_id: str, player: Player) -> list[Stay]:
    stays = await storage.stays_ended_since(arena, club_id, 0)
    return [stay for stay in stays if stay.player == player.id]
