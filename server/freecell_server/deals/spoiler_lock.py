"""Who sees the cards of a daily: until its day closes, only those whose own attempt is over."""

from functools import partial

from freecell_protocol.games import Hidden
from freecell_server.access.attempts import attempt_of, spoil_if_open
from freecell_server.access.contests import ViewRequest, Visibility
from freecell_server.access.secret_deals import open_secret
from freecell_server.arena import Arena
from freecell_words import Phrase

_UNPLAYED = Phrase(
    "hidden.daily_unplayed",
    "This daily is still open. Play it yourself, and you can watch every move.",
)
_PLAYING = Phrase(
    "hidden.daily_playing",
    "You are playing this daily. Finish your own game, and you can watch every move.",
)
_ENDED = Phrase(
    "hidden.daily_ended",
    "Some may still be finishing this daily. Its cards open to all an hour after midnight.",
)
_VISITOR = Phrase(
    "hidden.daily_visitor",
    "This daily is still open. Its cards open to all an hour after midnight.",
)


async def daily_visibility(arena: Arena, request: ViewRequest) -> Visibility:
    secret, viewer = open_secret(arena, request.game.record.secret), request.viewer
    if secret is None:
        return Visibility(public=request.is_entry and request.game.ranked)
    variant, day = request.contest.split(":")

    why = partial(Hidden.because, contest="daily", variant=variant, until_ms=secret.until_ms)
    if viewer is None:
        return Visibility(why(_VISITOR()), number=False)
    if request.spoil and (own_game := await spoil_if_open(arena, viewer, secret)):
        await arena.games.unrank(own_game)

    attempt = await attempt_of(arena, viewer, secret.id)
    if attempt.state == "over":
        hidden = None
    elif attempt.state == "playing":
        hidden = why(_PLAYING(), opened_by=["finish", "spoil"], game=attempt.game)
    elif day < arena.today():  # it can no longer be begun, so there is nothing to give up
        hidden = why(_ENDED(), opened_by=["ask"])
    else:
        midnight_ms = arena.calendar.ends_ms(day)
        hidden = why(_UNPLAYED(), opened_by=["play", "spoil"], until_ms=midnight_ms)
    return Visibility(hidden, number=False)
