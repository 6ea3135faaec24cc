"""A player's results in one game, as sorted lines, so that no question needs a pass over them.

A line's first letter is its kind:

    w, l  a game won or lost: its finish
    h, p  the same for a win that is held, and for a game that is not counted
    o, x  the same for a game that touches no streak: offline, or a daily lost when played again
    W     a streak of wins: its length, and the loss before it
    T, M  a win that counts, by time and by moves
    t, m  the same on a numbered deal, after the deal's number
    d     a day, the start of its earliest attempt, and the win if that counts
    H     a day whose win is held
    L     a day whose deal was won on a later day, and that win's finish
    s, S  a daily streak: its first and last days; its length and first day

A ban leaves the scorecard as it is, so lifting one needs no replay.
"""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from freecell_protocol.leaderboards import By
from freecell_server.games.archive import Finish
from freecell_server.games.record import ALL_RULES, GameRecord, rules_key
from freecell_server.games.result import Result
from freecell_server.results.statistics.lines import END, Lines
from freecell_server.results.statistics.wins import Win, stamp, stamped_game
from freecell_server.runtime.calendar import add_days
from freecell_server.store import Script, Store
from freecell_server.store.keys import leaderboards as keys

RECORD = Script(
    *(Path(__file__).with_name(f"{name}.lua") for name in ("record", "lines", "streaks"))
)
LINES_BETWEEN = Script(Path(__file__).with_name("lines_between.lua"))

HELD = "?"

_BEST: dict[By, str] = {"time": "T", "moves": "M"}
_KINDS = {None: "wlhpox", "won": "who", "lost": "lx"}
_DIGITS = 7
_DEAL_WIDTH = 9


class DailyStreak(NamedTuple):
    days: int
    first_day: str
    last_day: str


async def erase_scorecards(store: Store, player_id: str) -> None:
    await store.call("UNLINK", *(keys.scorecard(player_id, rules_key(*one)) for one in ALL_RULES))


async def dailies_of_many(
    store: Store, player_ids: Iterable[str], variant: str, days: Sequence[str]
) -> dict[str, list[str | None]]:
    """Each player's finished attempts on a run of days, with None for a day without one.

    An attempt is its game's id. A space and the win as written by time follow if it counts, and
    `HELD` if it is held.
    """
    places = {_day_text(day): place for place, day in enumerate(days)}
    attempts: dict[str, list[str | None]] = {id_: [None] * len(days) for id_ in player_ids}
    game_at, not_won = 1 + _DIGITS + len(stamp(0)), set()
    for id_, lines in await _lines_of_many(store, attempts, variant, "d", days):
        own = attempts[id_]
        for line in lines.split("\n"):
            own[places[line[1 : 1 + _DIGITS]]] = line[game_at:]
            if " " not in line:
                not_won.add(id_)
    for id_, lines in await _lines_of_many(store, not_won, variant, "H", days):
        for place in (places[line[1:]] for line in lines.split("\n")):
            if (attempt := attempts[id_][place]) and " " not in attempt:
                attempts[id_][place] = attempt + HELD
    return attempts


async def _lines_of_many(
    store: Store, player_ids: Iterable[str], variant: str, kind: str, days: Sequence[str]
) -> list[tuple[str, str]]:
    """The lines of a kind on these days, as one text for each player who has any."""
    bounds = (f"[{kind}{_day_text(days[0])}", f"({kind}{_day_text(days[-1])}{END}")
    by_tag = defaultdict(list)
    for id_ in player_ids:
        by_tag[id_[0]].append(id_)
    replies = [
        store.run(LINES_BETWEEN, [keys.scorecard(id_, variant) for id_ in ids], bounds)
        for ids in by_tag.values()
    ]
    return [
        (id_, lines)
        for ids, reply in zip(by_tag.values(), replies, strict=True)
        for id_, lines in zip(ids, await reply, strict=True)
        if lines
    ]


def numbered_deal(record: GameRecord) -> int | None:
    """The deal under whose number a game is listed. A secret one never is."""
    return None if record.secret else record.deal


class Scorecard(Lines):
    def __init__(self, store: Store, player_id: str, rules: str) -> None:
        super().__init__(store, keys.scorecard(player_id, rules))

    async def record(self, result: Result, *, late: bool = False) -> str | None:
        """Returns the later game, if this shows that two were attempts at one daily."""
        record, win = result.record, Win.of(result)
        outcome = _outcome(result, is_replay=await self._is_replay(record, late=late))
        deals = {None, numbered_deal(record)}
        change: dict[str, object] = {
            "finish": win.finish,
            "outcome": outcome,
            "counts": outcome == "w" and result.game.ranked,
            "bests": [_best_kind(by, deal) + win.write(by) for by in _BEST for deal in deals],
        }
        if record.day and "daily" in record.terms.contests:
            change["attempt"] = {
                "day": _day_text(record.day),
                "start": stamp(record.started_ms, record.id),
                "win": win.write("time"),
                "held": outcome == "h" and result.game.ranked,
            }
        if record.day and late:
            change["late"] = "L" + _day_text(record.day) + win.finish
        later = await self._store.run(RECORD, [self._key], [json.dumps(change)])
        return stamped_game(later) if later else None

    async def exists(self) -> bool:
        return bool(await self._store.call("EXISTS", self._key))

    async def won_lost_and_held(self) -> tuple[int, int, int]:
        won, lost, held, won_offline, lost_offline = await asyncio.gather(
            *map(self._count, "wlhox")
        )
        return won + won_offline, lost + lost_offline, held

    async def latest(
        self, before: Finish | None, limit: int, result: str | None = None
    ) -> list[str]:
        """The ids of finished games, newest first: all, or those won or lost."""
        end = stamp(*before) if before else END
        found = await asyncio.gather(
            *(self._last_lines(kind, end, limit) for kind in _KINDS[result])
        )
        finishes = sorted((one for each in found for one in each), reverse=True)
        return [stamped_game(one) for one in finishes[:limit]]

    async def is_latest_win(self, result: Result) -> bool:
        """Whether a game is the last one played, and lengthened the streak."""
        is_last = await self.latest(None, 1) == [result.record.id]
        return is_last and await self._last("w") == Win.of(result).finish

    async def win_streak(self) -> int:
        return await self._count("w", after=await self._last("l") or "")

    async def wins_cut_off_by(self, other: "Scorecard") -> int:
        """How many of the present streak's wins came before the other's last loss."""
        own_loss, loss = await asyncio.gather(self._last("l"), other._last("l"))
        return await self._count("w", own_loss or "", loss) if loss else 0

    async def longest_win_streak(self) -> int:
        return await self._longest("W")

    async def longest_daily_streak(self) -> int:
        return await self._longest("S")

    async def bests(self, deal: int | None = None) -> tuple[Win | None, Win | None]:
        """The wins with the best time and with the fewest moves, of all or on one deal."""
        return await asyncio.gather(self._best("time", deal), self._best("moves", deal))

    async def has_counted_win(self) -> bool:
        return await self._best("time", None) is not None

    async def next_deal_won(self, at_least: int) -> int | None:
        found = await self._lines("t", after=_deal_text(at_least), limit=1)
        return int(found[0][:_DEAL_WIDTH], 16) if found else None

    async def dailies(self, first_day: str, last_day: str) -> dict[str, Win | None]:
        """The finished attempts by day, in order, with None for one that is no counted win."""
        attempts = {}
        for line in await self._lines("d", _day_text(first_day), _day_text(last_day) + END):
            win = line.partition(" ")[2]
            attempts[_read_day(line)] = Win.read(win, "time") if win else None
        return attempts

    async def held_days(self, first_day: str, last_day: str) -> set[str]:
        after, before = _day_text(add_days(first_day, -1)), _day_text(last_day) + END
        return set(map(_read_day, await self._lines("H", after, before)))

    async def is_won_late(self, day: str) -> bool:
        return bool(await self._lines("L" + _day_text(day), limit=1))

    async def daily_win(self, day: str) -> Win | None:
        return (await self.dailies(day, day)).get(day)

    async def daily_streak(self, day: str) -> DailyStreak | None:
        """The latest streak if it is alive on `day`: won then, or the day before and not lost."""
        line, attempts = await asyncio.gather(self._last("s"), self.dailies(day, day))
        if line is None:
            return None
        first, last = _read_day(line), _read_day(line[_DIGITS:])
        if last < (day if attempts else add_days(day, -1)):
            return None
        span = int(line[_DIGITS:]) - int(line[:_DIGITS]) + 1
        days = span - len(await self.held_days(first, last))
        return DailyStreak(days, first, last) if days else None

    async def last_daily_win(self, streak: DailyStreak) -> Win | None:
        held, day = await self.held_days(streak.first_day, streak.last_day), streak.last_day
        while day in held:
            day = add_days(day, -1)
        return await self.daily_win(day)

    async def _is_replay(self, record: GameRecord, *, late: bool) -> bool:
        """Whether it is practice on a daily's own day, or on a past one that was already won."""
        if not (record.day and record.terms.practice):
            return False
        if not late:
            return True
        day, begun = record.day, stamp(record.started_ms)
        won_before = await self._lines("L" + _day_text(day), before=begun, limit=1)
        return bool(won_before or await self.daily_win(day) or await self.held_days(day, day))

    async def _best(self, by: By, deal: int | None) -> Win | None:
        found = await self._lines(_best_kind(by, deal), limit=1)
        return Win.read(found[0], by) if found else None

    async def _longest(self, kind: str) -> int:
        line = await self._last(kind)
        return int(line[:_DIGITS]) if line else 0


def _outcome(result: Result, *, is_replay: bool) -> str:
    if not result.record.terms.counted:
        return "p"
    if result.record.terms.offline or (is_replay and not result.won):
        return "o" if result.won and result.standing.state == "counted" else "x"
    if not result.won or result.standing.state == "removed":
        return "l"
    return "h" if result.standing.state == "held" else "w"


def _best_kind(by: By, deal: int | None) -> str:
    return _BEST[by] if deal is None else _BEST[by].lower() + _deal_text(deal)


def _deal_text(deal: int) -> str:
    return f"{deal:0{_DEAL_WIDTH}x}"


def _day_text(day: str) -> str:
    return f"{date.fromisoformat(day).toordinal():0{_DIGITS}}"


def _read_day(text: str) -> str:
    return date.fromordinal(int(text[:_DIGITS])).isoformat()
