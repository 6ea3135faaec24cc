"""How a club changes. Each rule returns the next club or refuses. No I/O."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from freecell_protocol.clubs import Role
from freecell_protocol.errors import BadRequest, Conflict, Forbidden, Limit, NotFound
from freecell_server.access.clubs import REMOVED, Club, Membership
from freecell_server.players import codes
from freecell_server.players.player import Player
from freecell_words import Phrase

NOT_ORGANISER = Phrase("club.not_organiser", "Only an organiser of the club can do that")
BANNED_JOINS = Phrase("club.banned_joins", "A banned player cannot join a club")
FULL = Phrase("club.full", "This club is full: it has {limit} members")
REMOVES_SELF = Phrase("club.removes_self", "That is you. Leave the club instead")
BANNED_ORGANISES = Phrase("club.banned_organises", "A banned player cannot organise a club")
LAST_ORGANISER = Phrase("club.last_organiser", "A club needs an organiser. Appoint another first")
NOT_A_MEMBER = Phrase("club.not_a_member", "{name} is not in this club")

MOST_MEMBERS = 500
MOST_CLUBS = 20
#: Past this many, the player who was removed first may join again.
MOST_REMOVED = 500
_MOST_CODES = 20


def require_organiser(club: Club, player: Player) -> None:
    if club.role_of(player) != "organiser":
        raise Forbidden(NOT_ORGANISER())


def with_details(club: Club, **details: object) -> Club:
    return replace(club, details=club.details.but(**details))


def join(club: Club, player: Player, now_ms: int) -> Club:
    if club.role_of(player):
        return club
    if player.banned:
        raise Forbidden(BANNED_JOINS())
    if club.details.has_removed(player):
        raise Forbidden(REMOVED())
    if len(club.members) >= MOST_MEMBERS:
        raise Limit(FULL(limit=MOST_MEMBERS))
    return replace(club, members={**club.members, player.id: Membership("member", now_ms)})


def leave(club: Club, ids: Collection[str]) -> Club:
    return replace(club, members={id_: one for id_, one in club.members.items() if id_ not in ids})


def close(club: Club) -> Club:
    return replace(club, members={})


def admits(club: Club, code: str, created_ms: int | None) -> bool:
    """A link that a removed member knew still works, but not for a player made since."""
    if codes.is_same(code, club.details.code):
        return True
    earlier = club.details.earlier_codes.items()
    return created_ms is not None and any(
        codes.is_same(code, one) and created_ms <= ms for one, ms in earlier
    )


def remove(club: Club, organiser: Player, member: Player, new_code: str, now_ms: int) -> Club:
    if member.id == organiser.id:
        raise BadRequest(REMOVES_SELF())
    if member.id in club.details.removed:
        return club
    _require_member(club, member)
    removed = (*club.details.removed, member.id)[-MOST_REMOVED:]
    earlier = [*club.details.earlier_codes.items(), (club.details.code, now_ms)][-_MOST_CODES:]
    return with_details(
        leave(club, member.ids), removed=removed, code=new_code, earlier_codes=dict(earlier)
    )


def readmit(club: Club, ids: Collection[str]) -> Club:
    return with_details(club, removed=tuple(id_ for id_ in club.details.removed if id_ not in ids))


def set_role(club: Club, member: Player, role: Role) -> Club:
    _require_member(club, member)
    if role == "organiser" and member.banned:
        raise Conflict(BANNED_ORGANISES())
    if role == "member" and set(club.organiser_ids) <= set(member.ids):
        raise Conflict(LAST_ORGANISER())
    return _with_role(club, member.ids, role)


def merge(club: Club, guest_id: str, account_id: str) -> Club:
    """The account takes the guest's place, with the higher role and the earlier joining.

    An account that was removed stays out, unless the guest organises the club.
    """
    brought, own = club.members.get(guest_id), club.members.get(account_id)
    removed = club.details.removed
    club = readmit(leave(club, [guest_id]), [guest_id])
    if brought is None:
        is_barred = guest_id in removed and not own and account_id not in removed
        return (
            with_details(club, removed=(*club.details.removed, account_id)) if is_barred else club
        )
    if account_id in removed and brought.role != "organiser":
        return club
    own = own or brought
    role = own.role if own.role == "organiser" else brought.role
    merged = Membership(role, min(own.joined_ms, brought.joined_ms))
    return readmit(replace(club, members={**club.members, account_id: merged}), [account_id])


def with_successor(club: Club, players: Mapping[str, Player]) -> Club:
    """Appoint the earliest member. A bot or a banned player only for want of anyone else."""

    def precedence(id_: str) -> tuple[bool, bool, int, str]:
        return players[id_].banned, players[id_].bot, club.members[id_].joined_ms, id_

    return _with_role(club, sorted(players, key=precedence)[:1], "organiser")


def _with_role(club: Club, ids: Collection[str], role: Role) -> Club:
    changed = {id_: club.members[id_]._replace(role=role) for id_ in ids if id_ in club.members}
    return replace(club, members={**club.members, **changed})


def _require_member(club: Club, player: Player) -> None:
    if not club.role_of(player):
        raise NotFound(NOT_A_MEMBER(name=player.name))
