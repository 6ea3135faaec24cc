"""Who runs the site and what it keeps, for the about and privacy pages."""

from types import ModuleType
from typing import NamedTuple

from freecell_server.accounts import cookie
from freecell_server.arena import Arena
from freecell_server.settings import Settings
from freecell_server.store.keys import (
    clubs,
    fair_play,
    friends,
    games,
    inbox,
    leaderboards,
    players,
    races,
    replays,
    shared,
    tournaments,
    webhooks,
)
from freecell_server.store.keys.tags import DAY_MS, MINUTE_MS
from freecell_server.transport.http import HttpRequest

_UNTIL_DELETED = "Until you delete your account."


class Kept(NamedTuple):
    title: str
    what: str
    seen_by: str
    how_long: str
    #: The modules of `store.keys` that this speaks for. A test fails for one that none does.
    keys: tuple[ModuleType, ...] = ()


async def site_route(arena: Arena, request: HttpRequest) -> dict[str, object]:
    """The site's name, contact and announcement, and what it keeps about its players."""
    settings = arena.settings
    return {
        "name": settings.site_name,
        "contact": settings.contact,
        "announcement": settings.announcement,
        "invite_only": settings.invite_only,
        "day_zone": arena.calendar.zone.key,
        "kept": [
            {name: text for name, text in one._asdict().items() if name != "keys"}
            for one in what_is_kept(settings)
        ],
    }


def what_is_kept(settings: Settings) -> list[Kept]:
    """The privacy page, in its order. Lifetimes come from the constants that enforce them."""
    public = "members of this site" if settings.invite_only else "anyone"
    return [
        Kept(
            "Your account",
            "Your name, when you first came, and when each of your devices was last used. Your "
            "password, recovery code, sign-in tokens and invite links are kept only as hashes. "
            "No email address or real name is asked for.",
            f"Your name: {public}. When you first came: you and moderators. The rest: you.",
            f"{_UNTIL_DELETED} A guest who has finished no game is deleted after "
            f"{_days(players.IDLE_GUEST_LIFETIME_MS)} away.",
            (players,),
        ),
        Kept(
            "Your games",
            "Each game's deal, every move with its time, and the solver's review if one is asked "
            "for.",
            f"{public.capitalize()}, unless you restrict who may watch. A ranked daily is open to "
            "them all once its day has closed. Moderators see a game that fair play has noted or "
            "held, or that is reported.",
            f"{_UNTIL_DELETED} A practice game with no move goes "
            f"{_days(games.UNPLAYED_ARCHIVE_LIFETIME_MS)} after it ends, and a review within "
            f"{_days(replays.REVIEW_LIFETIME_MS)}.",
            (games, replays),
        ),
        Kept(
            "Your results",
            "Your places on leaderboards, your statistics, your streaks and your gauntlet runs.",
            f"{public.capitalize()}.",
            _UNTIL_DELETED,
            (leaderboards,),
        ),
        Kept(
            "Races",
            "Racers' progress and places, your ratings, and your score against each rival.",
            f"{public.capitalize()}. The score against a rival: the two of you.",
            f"A race: {_days(races.FINISHED_LIFETIME_MS)}. The rest: until you delete your "
            "account.",
            (races,),
        ),
        Kept(
            "Tournaments",
            "The tournaments that you host or enter, and your points and place in each.",
            "Whoever has a tournament's link. A public one, or a club's, is listed, and one that "
            "has finished is on your profile for those who may watch you.",
            f"{_UNTIL_DELETED} One that is cancelled: {_days(tournaments.CANCELLED_LIFETIME_MS)}.",
            (tournaments,),
        ),
        Kept(
            "Friends",
            "Your friends, requests, blocks and challenges, who may watch you, and whether you "
            "are online and playing.",
            "You, and the player whom a request or a challenge concerns. Friends see when you are "
            "online, and those who may watch you see what you are playing.",
            f"{_UNTIL_DELETED} A challenge: {friends.CHALLENGE_LIFETIME_MS // MINUTE_MS} minutes. "
            "Being online: only while you are.",
            (friends,),
        ),
        Kept(
            "Your inbox",
            "Its latest items, and which you have read.",
            "You.",
            _UNTIL_DELETED,
            (inbox,),
        ),
        Kept(
            "Clubs",
            "The clubs that you are in, your role in each, when you joined and left, and whether "
            "an organiser has removed you.",
            f"Members and tables: {public} with the club's address. That you are playing its "
            "daily: its members. That you were removed: its organisers.",
            "Until the club is closed or you delete your account. Weeks that ended before you "
            "left keep your row.",
            (clubs,),
        ),
        Kept(
            "A club's chat",
            "The address of a Slack or Discord webhook that an organiser adds to a club. Members' "
            "names and results are posted there.",
            "The address: nobody. The posts: whoever can read that chat.",
            "Until an organiser removes it or closes the club. Posts stay in the chat.",
            (webhooks,),
        ),
        Kept(
            "Fair play",
            "Why a result was held or noted, who reported a game or a player and why, and a log "
            "of what moderators and the operator did, with its reasons and any name it replaced.",
            "Moderators, who are not shown who reported. You see why your result does not count, "
            "or why you were banned.",
            f"Reports: {_days(fair_play.REPORTS_LIFETIME_MS)} after the latest one. The log: for "
            "good, also after an account is deleted.",
            (fair_play,),
        ),
        Kept(
            "Your network address",
            "Counters of recent requests, filed under a hash of the address or under your "
            "account, to stop floods and guessed passwords.",
            "No player or moderator.",
            "An hour at most for an address, and a day for an account.",
            (shared,),
        ),
        Kept(
            "The server's log",
            "Faults and warnings. Visits, addresses and moves are not logged, though a fault's "
            "message can name the player or game concerned. A proxy in front of the server may "
            "log more.",
            "The operator.",
            "As long as the operator keeps it.",
        ),
        Kept(
            "Backups",
            "Copies of all that the server stores.",
            "The operator.",
            f"Of those made on a schedule, the latest {settings.backup_keep}. Others: as long as "
            "the operator keeps them. Deleting an account does not change a backup.",
        ),
        Kept(
            "In your browser",
            "The token that signs you in, also in one cookie that serves only to remember you. "
            "Your settings, your games in progress, moves and offline games that have not yet "
            "reached the server, and a copy of the site for playing offline. Nothing is loaded "
            "from, or sent to, any other site.",
            "You.",
            "Until you clear this site's data in your browser. The cookie ends when you sign out "
            f"or delete your account, or after {cookie.LIFETIME_DAYS} days away.",
        ),
    ]


def _days(ms: int) -> str:
    return f"{ms // DAY_MS} days"
