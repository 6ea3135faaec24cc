"""Who runs the site and what it keeps, for the about and privacy pages."""

from types import ModuleType

from freecell_protocol.site import About, KeptData
from freecell_server.access.site import site_facts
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
    owner,
    players,
    push,
    puzzles,
    races,
    replays,
    shared,
    tournaments,
    webhooks,
)
from freecell_server.store.keys.tags import DAY_MS, MINUTE_MS
from freecell_server.transport.http import HttpRequest
from freecell_words import Phrase, Text, Value

_ANYONE = Phrase("kept.anyone", "anyone")
_MEMBERS = Phrase("kept.members", "members of this site")
_DAYS = Phrase("kept.days", "{count} day", plural="{count} days")
_MINUTES = Phrase("kept.minutes", "{count} minute", plural="{count} minutes")


class Kept:
    """A part of the privacy page. Its sentences may have the gaps `public` and `backups`."""

    def __init__(
        self,
        key: str,
        title: str,
        what: str,
        seen_by: str,
        how_long: str,
        keys: tuple[ModuleType, ...] = (),
        **values: Value,
    ) -> None:
        english = {"title": title, "what": what, "seen_by": seen_by, "how_long": how_long}
        self._phrases = {part: Phrase(f"kept.{key}.{part}", one) for part, one in english.items()}
        self._values = values
        #: The modules of `store.keys` that this speaks for. A test fails for one that none does.
        self.keys = keys

    def describe(self, settings: Settings) -> KeptData:
        public = _MEMBERS() if settings.invite_only else _ANYONE()
        values = {"public": public, "backups": settings.backup_keep, **self._values}
        fields: dict[str, object] = {}
        for part, phrase in self._phrases.items():
            text = phrase(**{name: values[name] for name in phrase.names})
            fields |= {part: str(text), f"{part}_text": text}
        return KeptData.model_validate(fields)


async def site_route(arena: Arena, request: HttpRequest) -> About:
    """The site's name, contact and announcement, and what it keeps about its players."""
    return About(**dict(site_facts(arena)), kept=[one.describe(arena.settings) for one in KEPT])


def _days(ms: int) -> Text:
    return _DAYS(count=ms // DAY_MS)


#: The privacy page, in its order. Lifetimes come from the constants that enforce them.
KEPT = (
    Kept(
        "account",
        "Your account",
        "Your name, emblem and language, when you first came, and when each of your devices "
        "was last used. Your password, recovery code, sign-in tokens, invite links and a mark of "
        "each device that has signed in are kept only as hashes. No email address or real name is "
        "asked for.",
        "Your name and emblem: {public}. When you first came: you and moderators. The rest: you.",
        "Until you delete your account. A guest with no finished game, puzzle or club is deleted "
        "after {idle} away.",
        (players,),
        idle=_days(players.IDLE_GUEST_LIFETIME_MS),
    ),
    Kept(
        "games",
        "Your games",
        "Each game's deal, every move with its time, and the solver's review if one is asked for.",
        "A game: {public}, unless you restrict who may watch. A ranked daily is open to them all "
        "once its day has closed. Moderators see a game that fair play has noted or held, or that "
        "is reported.",
        "Until you delete your account. A practice game with no move goes {unplayed} after it "
        "ends, and a review within {review}.",
        (games, replays),
        unplayed=_days(games.UNPLAYED_ARCHIVE_LIFETIME_MS),
        review=_days(replays.REVIEW_LIFETIME_MS),
    ),
    Kept(
        "results",
        "Your results",
        "Your places on leaderboards, your statistics, streaks, medals and gauntlet runs, and your "
        "journey through the classic deals.",
        "All of them: {public}.",
        "Until you delete your account.",
        (leaderboards,),
    ),
    Kept(
        "puzzles",
        "Puzzles",
        "Which puzzles you have tried, your puzzle rating after each, the moves of your latest "
        "attempts, and your rushes.",
        "Your ratings and your rushes' scores: {public}. The rest: you.",
        "Until you delete your account.",
        (puzzles,),
    ),
    Kept(
        "races",
        "Races",
        "Racers' progress and places, your ratings, your score against each opponent and rival, "
        "and which deals you have seen. Your latest wins can be replayed in others' races.",
        "Races, ratings and the score against rivals: {public}. The score against a person: the "
        "two of you. A replayed win: those who may watch you.",
        "A race: {race}. The rest: until you delete your account.",
        (races,),
        race=_days(races.FINISHED_LIFETIME_MS),
    ),
    Kept(
        "tournaments",
        "Tournaments",
        "The tournaments and duels that you host or enter, your points and place in each, and your "
        "score in duels against each opponent.",
        "Whoever has a tournament's link. A public one, or a club's, is listed, and one that has "
        "finished is on your profile for those who may watch you.",
        "Until you delete your account. One that is cancelled: {cancelled}.",
        (tournaments,),
        cancelled=_days(tournaments.CANCELLED_LIFETIME_MS),
    ),
    Kept(
        "friends",
        "Friends",
        "Your friends, requests, blocks and challenges, who may watch you, and whether you are "
        "online and playing.",
        "You, and the player whom a request or a challenge concerns. Friends see when you are "
        "online. They and your clubmates see that you are playing, and others only if you choose.",
        "Until you delete your account. A challenge: {challenge}. Being online: only while you "
        "are.",
        (friends,),
        challenge=_MINUTES(count=friends.CHALLENGE_LIFETIME_MS // MINUTE_MS),
    ),
    Kept(
        "inbox",
        "Your inbox",
        "Its latest items, and which you have read.",
        "You.",
        "Until you delete your account.",
        (inbox,),
    ),
    Kept(
        "push",
        "Notifications",
        "If you turn them on: your browser's address at its push service, your language, the kinds "
        "that you chose, and your reminder's hour and time zone.",
        "You. Your browser's maker carries each notification, and cannot read it.",
        "Until you turn them off or sign out. Your choices: until you delete your account.",
        (push,),
    ),
    Kept(
        "clubs",
        "Clubs",
        "The clubs that you are in, your role in each, when you joined and left, your handicap and "
        "titles, and whether an organiser has removed you.",
        "Members and tables: {public} with the club's address, unless it is for members only. "
        "Titles: whoever sees your profile. That you are playing its daily: its members. That you "
        "were removed: its organisers.",
        "Until the club is closed or you delete your account. Weeks that ended before you left "
        "keep your row.",
        (clubs,),
    ),
    Kept(
        "chat",
        "A club's chat",
        "The address of a chat's webhook that an organiser adds to a club. Members' "
        "names and results are posted there.",
        "The address: nobody. The posts: whoever can read that chat.",
        "Until an organiser removes it or closes the club. Posts stay in the chat.",
        (webhooks,),
    ),
    Kept(
        "fair_play",
        "Fair play",
        "Why a result was held or noted, who reported a game or a player and why, and a log of "
        "what moderators and the operator did, with its reasons and any name it replaced.",
        "Moderators, who are not shown who reported. You see why your result does not count, or "
        "why you were banned. Your download has your own reports, and the reports and rulings "
        "about you, without who made them.",
        "Reports: {reports} after the latest one. The log: for good, also after an account is "
        "deleted.",
        (fair_play,),
        reports=_days(fair_play.REPORTS_LIFETIME_MS),
    ),
    Kept(
        "use",
        "Counts of use",
        "How many played on each day, and how many games and puzzles. The counts name nobody. To "
        "count you once, the last day on which you played is kept.",
        "The counts: the site's owners. Your last day: nobody.",
        "{counts} at most.",
        (owner,),
        counts=_days(owner.USE_LIFETIME_MS),
    ),
    Kept(
        "address",
        "Your network address",
        "Counters of recent requests, filed under a hash of the address or under your account, to "
        "stop floods and guessed passwords.",
        "No player or moderator.",
        "An hour at most for an address, and a day for an account.",
        (shared,),
    ),
    Kept(
        "log",
        "The server's log",
        "Faults and warnings. Visits, addresses and moves are not logged, though a message can "
        "name the player, game or proxy concerned. A proxy in front of the server may log more.",
        "The operator.",
        "As long as the operator keeps it.",
    ),
    Kept(
        "backups",
        "Backups",
        "Copies of all that the server stores.",
        "The operator, and the site's owners.",
        "Of those made on a schedule, the latest {backups}. Those from before an upgrade or a "
        "restore: 30 days. Others: as long as the operator keeps them. Deleting an account does "
        "not change a backup.",
    ),
    Kept(
        "browser",
        "In your browser",
        "The token that signs you in, also in a cookie that serves only to remember you, and a "
        "random mark of this browser. Your settings, your games in progress, moves and offline "
        "games that have not yet reached the server, and a copy of the site for playing offline. "
        "Nothing is loaded from, or sent to, any other site, unless you turn notifications on.",
        "You.",
        "Until you clear this site's data in your browser. The cookie ends when you sign out or "
        "delete your account, or after {away} away.",
        away=_DAYS(count=cookie.LIFETIME_DAYS),
    ),
)
