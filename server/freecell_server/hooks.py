"""Where features hear of each other's events without importing each other.

A hook's listeners run in no order that they may rely on. What must follow another feature's work
listens to that feature's own hook, as boards do with `scorecard_changed`.
"""

from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from typing import Any

from freecell_engine import Board
from freecell_protocol.inbox import InboxItem
from freecell_protocol.puzzles import RushInfo
from freecell_protocol.site import SiteFacts
from freecell_protocol.tournaments import TournamentInfo
from freecell_server.games.live import LiveGame
from freecell_server.games.record import GameRecord
from freecell_server.games.result import Result, Standing
from freecell_server.games.table import GameSubscriber
from freecell_server.players.player import Player
from freecell_server.transport.session import Session
from freecell_words import Text


@dataclass(frozen=True, slots=True)
class InboxCheck:
    """Asked at each reading of an inbox. An item that no longer holds is deleted."""

    holds: Callable[[Player, InboxItem], Awaitable[bool]]
    #: How often an open inbox asks, if the answer can change with no `inbox.posting.recheck`.
    every_seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Hooks:
    #: Awaited once, before this process serves. Background loops begin here.
    starting: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    #: The site's settings have changed from the first to the second.
    site_changed: list[Callable[[SiteFacts, SiteFacts], None]] = field(default_factory=list)
    #: A connection has said `hello`.
    greeted: list[Callable[[Session], None]] = field(default_factory=list)

    #: A player has joined an invite-only server. In the background.
    member_joined: list[Callable[[Player], Coroutine[Any, Any, None]]] = field(default_factory=list)

    #: In the background, and not again after a crash.
    game_started: list[Callable[[GameRecord], Coroutine[Any, Any, None]]] = field(
        default_factory=list
    )
    #: The solver is about to answer a player about a pasted position, and one reached from it.
    solver_asked: list[Callable[[Player, list[Board]], Awaitable[None]]] = field(
        default_factory=list
    )
    #: A player, by id, has a new puzzle rating in a variant.
    puzzle_rating_changed: list[Callable[[str, str], Awaitable[None]]] = field(default_factory=list)
    #: Given the moves that a rush's solved puzzles took, and their time. As `judges` are.
    rush_judges: list[Callable[[int, int], Standing | None]] = field(default_factory=list)
    #: A rush has finished, been ruled on, or come over in a merge. It may be told again.
    rush_settled: list[Callable[[Player, RushInfo], Awaitable[None]]] = field(default_factory=list)
    #: A player, by id, has begun an attempt at a puzzle. In the background.
    puzzle_started: list[Callable[[str], Coroutine[Any, Any, None]]] = field(default_factory=list)
    #: This process has stored actions. On the move's path: return at once, and never raise.
    game_advanced: list[Callable[[LiveGame], None]] = field(default_factory=list)
    #: A connection has subscribed to a game or unsubscribed, or the game that it plays has ended.
    subscriber_changed: list[Callable[[GameSubscriber], None]] = field(default_factory=list)

    #: A lobby or a tournament wants these players, who may be on other pages. In the background.
    racers_awaited: list[Callable[[list[str]], Coroutine[Any, Any, None]]] = field(
        default_factory=list
    )

    #: A tournament has finished with no win held, or was cancelled. It may be told again.
    tournament_finished: list[Callable[[TournamentInfo], Awaitable[None]]] = field(
        default_factory=list
    )

    #: The id of the win that a player's game is to beat, as in a duel.
    opponents_wins: list[Callable[[Player, GameRecord], Awaitable[str | None]]] = field(
        default_factory=list
    )

    #: By an inbox item's kind.
    inbox_checks: dict[str, InboxCheck] = field(default_factory=dict)
    #: A player has a new inbox item, by its id. Not told again after a crash.
    inbox_posted: list[Callable[[Player, str], Awaitable[None]]] = field(default_factory=list)

    #: Asked before a result is published. The first to return a standing decides.
    judges: list[Callable[[Result], Awaitable[Standing | None]]] = field(default_factory=list)
    #: Make stored data agree with a result as it stands now. Run again whenever that changes, and
    #: after crashes, in any order of results.
    projections: list[Callable[[Result], Awaitable[None]]] = field(default_factory=list)
    #: A player, by id, has a new rating in a variant.
    rating_changed: list[Callable[[str, str], Awaitable[None]]] = field(default_factory=list)
    #: A result is on its player's scorecard, from which boards are worked out.
    scorecard_changed: list[Callable[[Result], Awaitable[None]]] = field(default_factory=list)
    #: So is a win, whether or not it counts, with its deal's par and grade, or 0 while unknown.
    win_recorded: list[Callable[[Result, int, int], Awaitable[None]]] = field(default_factory=list)
    #: A player, by id, has a new daily result, name or ban, and the boards show it.
    dailies_published: list[Callable[[str], Awaitable[None]]] = field(default_factory=list)

    #: A player has been banned, or their ban lifted. After a crash it may be told again.
    ban_changed: list[Callable[[Player], Awaitable[None]]] = field(default_factory=list)
    #: A player, by id, has changed who may watch them, or has blocked or unblocked someone.
    watching_changed: list[Callable[[str], Awaitable[None]]] = field(default_factory=list)
    #: Has a club's id and that of a player who has left it or was removed. It may be told again.
    club_left: list[Callable[[str, str], Awaitable[None]]] = field(default_factory=list)
    #: A club, by id, has been deleted. Not told again after a crash.
    club_closed: list[Callable[[str], Awaitable[None]]] = field(default_factory=list)

    #: Remove all that a feature keeps about a player who is deleted or merged. Safe to repeat.
    player_erased: list[Callable[[Player], Awaitable[None]]] = field(default_factory=list)
    #: A sentence for each result that merging a guest into an account would cost.
    merge_costs: list[Callable[[Player, Player], Awaitable[list[Text]]]] = field(
        default_factory=list
    )
    #: Carry over from a guest to an account what is no projection, before the guest is erased.
    player_merged: list[Callable[[Player, Player], Awaitable[None]]] = field(default_factory=list)
    #: The sections of a player's download, by name.
    exports: dict[str, Callable[[Player], Awaitable[object]]] = field(default_factory=dict)
