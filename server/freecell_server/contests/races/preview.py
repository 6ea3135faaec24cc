"""What a race's link shows in a chat: its standings, and nothing of its deal. No I/O."""

from freecell_engine import VARIANTS
from freecell_protocol.races import RaceInfo, RacerInfo
from freecell_web.site import Preview
from freecell_words import Phrase, Text

_MOST_NAMED = 5

_JOIN = Phrase("race.preview.join", "Join {name}'s {game} race")
_SAME_CARDS = Phrase("race.preview.same_cards", "The same cards for all, at the same moment.")
_RACE = Phrase("race.preview.title", "{game} race")
_WON = Phrase("race.preview.first", "{name} came first in this {game} race")
_LIVE = Phrase("race.preview.live", "Watch live.")
_RESULTS = Phrase("race.preview.results", "See the results.")
_TIME = Phrase("race.preview.time", "{place}. {name} {time:time}")
_HOME = Phrase("race.preview.home", "{place}. {name} ({home} home)")
_UNFINISHED = Phrase("race.preview.unfinished", "{place}. {name} (did not finish)")
_MORE = Phrase("race.preview.more", "and {count} more", plural="and {count} more")
_THEN = Phrase("race.preview.then", "{first} · {second}")
_BOT = Phrase("race.preview.bot", "{name} (bot)")
_RECORDED = Phrase("race.preview.recorded", "{name} (recorded)")


def preview_of(race: RaceInfo) -> Preview:
    game = VARIANTS[race.variant].title_with(race.cells)
    if race.state == "waiting":
        host = next(_name(racer) for racer in race.racers if racer.player == race.host)
        return Preview(_JOIN(name=host, game=game), _SAME_CARDS())
    # A chat keeps a preview for good, so it holds only places, which do not change.
    placed = sorted((one for one in race.racers if one.place), key=lambda one: one.place or 0)
    parts = [_result(one) for one in placed[:_MOST_NAMED]]
    if len(placed) > _MOST_NAMED:
        parts.append(_MORE(count=len(placed) - _MOST_NAMED))
    if race.state != "finished":
        parts.append(_LIVE())
    description, *rest = parts or [_RESULTS()]
    for part in rest:
        description = _THEN(first=description, second=part)
    has_winner = placed and placed[0].place == 1
    title = _WON(name=_name(placed[0]), game=game) if has_winner else _RACE(game=game)
    return Preview(title, description)


def _name(racer: RacerInfo) -> Text | str:
    mark = _BOT if racer.bot else _RECORDED if racer.recorded else None
    return mark(name=racer.name) if mark else racer.name


def _result(racer: RacerInfo) -> Text:
    place, name = racer.place or 0, _name(racer)
    if racer.status == "won":
        return _TIME(place=place, name=name, time=racer.elapsed_ms)
    if racer.status == "expired":
        return _HOME(place=place, name=name, home=racer.home)
    return _UNFINISHED(place=place, name=name)
