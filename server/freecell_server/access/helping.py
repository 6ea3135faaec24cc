"""Whom the solver may help with a position, and what the help costs."""

import asyncio

from freecell_engine import Board
from freecell_protocol.errors import Forbidden
from freecell_server.access.attempts import spoil_if_open
from freecell_server.access.contests import contest_kinds
from freecell_server.access.recognition import Fingerprint, Likeness
from freecell_server.access.secret_deals import secret_of, secret_of_position
from freecell_server.arena import Arena
from freecell_server.games.record import GameRecord
from freecell_server.players.player import Player
from freecell_words import Phrase

_COPY_IN_CONTEST = Phrase(
    "help.copy_in_contest", "The solver cannot help with this deal while a contest is played on it"
)
_MAYBE_OWN = Phrase(
    "help.maybe_own_game", "This position may be from a game that you are playing. End that first"
)
_OWN_CONTEST = Phrase(
    "help.own_contest", "The solver cannot help while you play this deal in a contest"
)


async def check_help(
    arena: Arena, player: Player, about: GameRecord, reached: Board | None = None
) -> list[str]:
    """Refuse help with the game `about` while the player is in a contest on the same cards.

    Returns their other ranked practice games on those cards, which the help would unrank.
    `reached` is the position in question, if it is not the start.
    """
    await _check_copy(arena, about)
    start = Fingerprint(about.start())
    # A few cards out of place can disguise a pasted start, and be moved back afterwards.
    later = Fingerprint(reached) if reached and about.position else None
    unranked = []
    for record in await arena.games.open_games(*player.ids):
        if record.id == about.id:
            continue
        dealt = record.start()
        is_sure = later and later.likeness(dealt) is Likeness.SURE
        likeness = Likeness.SURE if is_sure else start.likeness(dealt)
        if likeness and await _costs_ranking(arena, record, likeness):
            unranked.append(record.id)
        await asyncio.sleep(0)  # there may be hundreds
    return unranked


async def charge_for_help(
    arena: Arena, player: Player, about: GameRecord, reached: Board | None = None
) -> None:
    """Call this just before an answer of the solver is sent: it unranks games on those cards."""
    if about.player not in player.ids:  # its own player was charged when it started
        await charge_for_viewing(arena, player, about.start())
    for other in await check_help(arena, player, about, reached):
        await arena.games.unrank(other, helped=True)
    if about.position:  # no puzzle comes from a numbered deal
        for asked in arena.hooks.solver_asked:
            await asked(player, [about.start(), *([reached] if reached else [])])


async def charge_for_viewing(arena: Arena, player: Player, position: Board) -> bool:
    """Seeing a secret deal spoils an attempt not yet begun. Returns whether the deal is secret."""
    secret = await secret_of_position(arena, position)
    if secret:
        await spoil_if_open(arena, player, secret)
    return secret is not None


async def _check_copy(arena: Arena, about: GameRecord) -> None:
    """No help with a copy of a secret deal, or a racer could ask from a second account."""
    if about.terms.practice and about.secret and (secret := await secret_of(arena, about)):
        kind, _ = secret.contest
        if not contest_kinds(arena)[kind].helps_copies:
            raise Forbidden(_COPY_IN_CONTEST())


async def _costs_ranking(arena: Arena, record: GameRecord, likeness: Likeness) -> bool:
    """Whether help with an open game's cards unranks it. Raises if it rules help out."""
    game, terms = await arena.games.find(record.id), record.terms
    if game is None or game.over or not (game.ranked or terms.help == "forbidden"):
        return False
    if likeness is Likeness.POSSIBLE:
        if game.seq:  # too uncertain a match to unrank the game, so refuse instead
            raise Forbidden(_MAYBE_OWN())
        return False
    if not terms.practice:
        raise Forbidden(_OWN_CONTEST())
    return True
