"""The state machine and the standings, under seeded sequences of everything that can happen."""

import random
from contextlib import suppress
from datetime import UTC, datetime
from fractions import Fraction

import pytest

from freecell_protocol.errors import ArenaError
from freecell_server.contests.tournaments import rules, schedule
from freecell_server.contests.tournaments.standings import standings
from freecell_server.contests.tournaments.tournament import Entrant, Entry, Tournament, Weekly
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS

PLAYERS = [Player(f"p{n}", f"Player {n}") for n in range(6)]
NEXT_PHASES = {
    "waiting": {"open", "between", "closing"},
    "open": {"closing"},
    "between": {"dealing", "closing"},
    "dealing": {"playing"},
    "playing": {"scoring"},
    "scoring": {"between", "closing"},
    "closing": {"finished"},
    "finished": set(),
}


def planned(**fields):
    usual = {"id": "t", "format": "live", "host": "p0", "deals": 3, "created_ms": 1}
    return Tournament(**usual | fields)


def tick(one, connected, now_ms):
    """What the tournament's job does."""
    is_decided = bool(one.rounds) and now_ms >= one.rounds[-1] + one.limit_ms
    return {
        "waiting": lambda: schedule.wait(one, connected, now_ms),
        "open": lambda: schedule.stay_open(one, now_ms),
        "between": lambda: schedule.start_round(one, connected, now_ms),
        "dealing": lambda: schedule.run_round(one),
        "playing": lambda: schedule.watch_round(one, now_ms, is_decided=is_decided),
        "scoring": lambda: schedule.after_round(one, now_ms),
        "closing": lambda: schedule.finish(one, None),
        "finished": lambda: one,
    }[one.phase]()


def request(chance, one, connected, now_ms):
    player, other = chance.sample(PLAYERS, 2)
    weighted = [
        (8, lambda: rules.join(one, player)),
        (2, lambda: rules.leave(one, player.ids, has_played=chance.random() < 0.5)),
        (1, lambda: rules.remove(one, player.ids)),
        (1, lambda: rules.readmit(one, player.ids)),
        (1, lambda: rules.add_rival(one, None)),
        (3, lambda: rules.start(one, connected, now_ms)),
        (1, lambda: rules.pause(one, now_ms)),
        (2, lambda: rules.resume(one, connected, now_ms)),
        (
            4,
            lambda: rules.end_round(
                one, chance.randint(1, 3), now_ms, host_plays=chance.random() < 0.5
            ),
        ),
        (0.2, lambda: rules.cancel(one, now_ms)),
        (0.5, lambda: rules.take_over(one, player, other, now_ms)),
        (0.3, lambda: rules.forget(one, player.ids, now_ms)),
    ]
    weights, requests = zip(*weighted, strict=True)
    with suppress(ArenaError):
        return chance.choices(requests, weights)[0]()
    return one


def check_step(before, after, connected, now_ms):
    assert after.phase in {before.phase, *NEXT_PHASES[before.phase]}
    assert after.rounds[: len(before.rounds)] == before.rounds
    assert after.cancelled >= before.cancelled
    ids = [one.player for one in after.entrants]
    assert len(set(ids)) == len(ids)
    assert set(ids).isdisjoint(after.removed)
    is_go = after.phase == "dealing" != before.phase
    assert len(after.rounds) == len(before.rounds) + is_go <= after.deals
    if is_go:
        assert (before.pausing, before.cancelled) == (False, False)
        assert now_ms - 2000 < after.rounds[-1] <= now_ms
        present = {one.player for one in before.clients} & connected
        assert present == {one.player for one in after.dealt if not one.is_rival} != set()
    assert Tournament.model_validate_json(after.model_dump_json(exclude_defaults=True)) == after


def test_whatever_happens_no_round_is_dealt_twice_and_time_alone_finishes_it():
    played_out = 0
    for seed in range(200):
        chance, now_ms = random.Random(seed), 1
        one = planned(starts_ms=chance.choice([None, HOUR_MS]))
        if seed % 5 == 0:
            one = planned(format="anytime", starts_ms=HOUR_MS, ends_ms=DAY_MS)
        for step in range(5000):
            connected = {player.id for player in PLAYERS if chance.random() < 0.7}
            if step < 60 and chance.random() < 0.6:
                after = request(chance, one, connected, now_ms)
            elif (after := tick(one, connected, now_ms)) == one:
                if one.phase == "finished":
                    break
                due_ms = schedule.next_check_ms(one, now_ms)
                assert due_ms > now_ms
                if step >= 60 or one.phase != "waiting":
                    is_late = one.phase == "playing" or chance.random() < 0.1
                    now_ms = due_ms + 200_000 * is_late
            check_step(one, after, connected, now_ms)
            one = after
        assert one.phase == "finished", seed
        played_out += len(one.rounds) == one.deals
    assert played_out > 80


@pytest.mark.parametrize("seed", range(10))
def test_standings_agree_with_a_plain_reckoning(seed):
    chance, ids = random.Random(seed), [player.id for player in PLAYERS]
    entries = {
        (id_, deal): Entry(
            game=f"{id_}{deal}",
            started_ms=0,
            status="won",
            elapsed_ms=chance.choice([60_000, 90_000, 90_001, 400_000]),
            counts=chance.random() < 0.6,
        )
        for id_ in [*ids, "removed"]
        for deal in (1, 2, 3)
        if chance.random() < 0.7
    }
    wins = {key: one.elapsed_ms for key, one in entries.items() if one.counts and key[0] in ids}
    totals = dict.fromkeys(ids, (0, 0))
    for (id_, deal), ms in wins.items():
        best = min(other for (_, on), other in wins.items() if on == deal)
        totals[id_] = (totals[id_][0] - 50 - int(50 * Fraction(best, ms)), totals[id_][1] + ms)

    tournament = planned(entrants=[Entrant(player=id_) for id_ in ids])
    rows = standings(tournament, dict(zip(ids, PLAYERS, strict=True)), entries)
    assert [(-row.points, row.elapsed_ms) for row in rows] == sorted(totals.values())
    for row in rows:
        assert row.rank == 1 + sum(other < totals[row.player.id] for other in totals.values())


def test_a_bot_never_sets_the_best_time_for_people():
    players = {"b": Player("b", "Bot", bot=True), "p0": PLAYERS[0], "p1": PLAYERS[1]}
    entries = {
        (id_, 1): Entry(game=id_, started_ms=0, status="won", elapsed_ms=ms, counts=True)
        for id_, ms in zip(players, (500, 100_000, 200_000), strict=True)
    }
    rows = standings(planned(entrants=[Entrant(player=id_) for id_ in players]), players, entries)
    assert {row.player.id: row.points for row in rows} == {"b": 100, "p0": 100, "p1": 75}


def utc(month, day, hour):
    return int(datetime(2027, month, day, tzinfo=UTC).timestamp() * 1000 + hour * HOUR_MS)


def test_a_weekly_one_in_the_skipped_hour_keeps_its_length_and_does_not_drift():
    weekly = Weekly(zone="Europe/London", starts_ms=utc(3, 21, 1.5), ends_ms=utc(3, 21, 2))
    one, times = planned(format="anytime", club="c", weekly=weekly, ends_ms=weekly.ends_ms), []
    for _ in range(2):
        one = schedule.next_week(one, one.ends_ms, was_played=True)
        times.append((one.starts_ms, one.ends_ms))
    assert times == [(utc(3, 28, 1.5), utc(3, 28, 2)), (utc(4, 4, 0.5), utc(4, 4, 1))]


def test_a_weekly_one_keeps_its_local_time_skips_lost_weeks_and_ends_when_idle():
    one = planned(club="c", weekly=Weekly(zone="Europe/London", starts_ms=utc(3, 26, 17)))
    assert schedule.next_week(one, utc(3, 26, 18), was_played=True).starts_ms == utc(4, 2, 16)
    assert schedule.next_week(one, utc(4, 10, 0), was_played=True).starts_ms == utc(4, 16, 16)
    for _ in range(schedule.MOST_IDLE_WEEKS - 1):
        one = schedule.next_week(one, one.starts_ms or 0, was_played=False)
    assert schedule.next_week(one, one.starts_ms, was_played=False) is None
