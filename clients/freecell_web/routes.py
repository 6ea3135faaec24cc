"""The site's pages. The browser's router is given this same table."""

import re
from typing import NamedTuple


class Route(NamedTuple):
    #: A `:name` stands for one part of the path.
    path: str
    #: The module under static/ that mounts the page.
    module: str

    @property
    def pattern(self) -> str:
        """The path as a JavaScript regular expression, with a group for each name."""
        return "^" + re.sub(r":(\w+)", r"(?<\1>[^/]+)", self.path.rstrip("/")) + "/?$"

    def matches(self, path: str) -> bool:
        return re.fullmatch(self.pattern.replace("(?<", "(?P<"), path) is not None


ROUTES = (
    Route("/", "site/home-page.js"),
    Route("/daily", "site/daily-page.js"),
    Route("/play", "site/chooser-page.js"),
    Route("/gauntlet", "gauntlet/gauntlet-page.js"),
    Route("/rules", "site/rules-page.js"),
    Route("/deal", "play/deal-page.js"),
    Route("/deal/:deal", "play/deal-page.js"),
    Route("/game/:game", "play/game-page.js"),
    Route("/race", "races/races-page.js"),
    Route("/race/:race", "races/race-page.js"),
    Route("/tournament", "tournaments/new-tournament-page.js"),
    Route("/tournament/:tournament", "tournaments/tournament-page.js"),
    Route("/club", "clubs/clubs-page.js"),
    Route("/club/:club", "clubs/club-page.js"),
    Route("/join/:code", "clubs/join-page.js"),
    Route("/account", "players/account-page.js"),
    Route("/friends", "friends/friends-page.js"),
    Route("/friends/:code", "friends/friend-link-page.js"),
    Route("/watch", "friends/live-page.js"),
    Route("/watch/:name", "friends/follow-page.js"),
    Route("/player/:name", "players/player-page.js"),
    Route("/link/:code", "players/link-page.js"),
    Route("/invite", "players/invite-page.js"),
    Route("/invite/:code", "players/invite-page.js"),
    Route("/leaderboard", "leaderboards/leaderboard-page.js"),
    Route("/import", "replay/import-page.js"),
    Route("/about", "site/about-page.js"),
    Route("/privacy", "site/privacy-page.js"),
    Route("/moderation", "fair-play/moderation-page.js"),
    Route("/moderation/:game", "fair-play/case-page.js"),
)
NOT_FOUND_MODULE = "site/not-found-page.js"
PAGE_MODULES = (NOT_FOUND_MODULE, *(route.module for route in ROUTES))


def page_module(path: str) -> str:
    return next((route.module for route in ROUTES if route.matches(path)), NOT_FOUND_MODULE)
