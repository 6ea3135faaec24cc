"""The rules alone, with no store and no clock."""

import pytest

from freecell_protocol.errors import Conflict, Limit
from freecell_server.contests.quick_match.pairing import nearest_opponent
from freecell_server.contests.races import rules
from freecell_server.contests.races.placing import final_places
from freecell_server.contests.races.race import Attendance, Progress, Race, Racer
from freecell_server.players.player import Player
from freecell_server.results.ratings.skill import Skill, rate, rate_fairly
from freecell_server.runtime.calendar import Calendar

UTC = Calendar("UTC")
BOTH = Attendance(connected={"a", "b"}, ready={"a", "b"})


def race_of(players, **fields):
    return Race(id="r", variant="freecell", racers=[Racer(player=one) for one in players], **fields)


def test_a_race_holds_a_hundred():
    race = race_of(map(str, range(99)))
    full = rules.join(race, Player("last", "Last"))
    assert len(full.racers) == 100
    assert rules.join(full, Player("7", "Back")) == full
    with pytest.raises(Conflict, match="full"):
        rules.join(full, Player("late", "Late"))


def test_each_rival_joins_once_and_none_hosts():
    race = rules.add_rival(race_of("a"), 8, None, None)
    with pytest.raises(Conflict, match="Zenith"):
        rules.add_rival(race, 8, None, None)
    for _ in range(7):
        race = rules.add_rival(race, None, None, None)
    with pytest.raises(Limit):
        rules.add_rival(race, None, None, None)
    race = rules.leave(rules.join(race, Player("b", "B")), ["a"], 0)
    assert rules.host_of(race, Attendance()) == "b"


def test_the_start_comes_no_earlier_than_the_end_of_the_countdown():
    counting = rules.start(race_of("ab"), 1000)
    assert rules.end_countdown(counting, BOTH, UTC, counting.starts_ms - 1) == counting
    dealing = rules.end_countdown(counting, BOTH, UTC, counting.starts_ms + 30)
    assert (dealing.phase, dealing.starts_ms) == ("dealing", counting.starts_ms)


def test_a_start_that_an_outage_delayed_is_counted_down_again():
    counting = rules.start(race_of("ab", rated=True), 0)
    again = rules.end_countdown(counting, Attendance(), UTC, 60_000)
    assert (again.phase, again.starts_ms) == ("countdown", 60_000 + rules.COUNTDOWN_MS)


def test_a_countdown_across_midnight_goes_back_to_the_lobby_and_says_why():
    midnight = UTC.begins_ms("2030-01-02")
    counting = rules.start(race_of("ab", source="daily", day="2030-01-01"), midnight - 1)
    lobby = rules.end_countdown(counting, BOTH, UTC, counting.starts_ms)
    assert (lobby.phase, lobby.day, lobby.new_day) == ("waiting", "2030-01-02", True)
    counting = rules.start(lobby, midnight + 9000)
    dealing = rules.end_countdown(counting, BOTH, UTC, counting.starts_ms)
    assert (dealing.day, dealing.ends_ms) == ("2030-01-02", UTC.closes_ms("2030-01-02"))


def test_downtime_counts_toward_no_away_limit():
    away = [Racer(player=one, game="g", away_since_ms=at) for one, at in (("a", 1), ("b", 2))]
    race, back_ms = race_of("", rated=True, starts_ms=0).with_racers(away), 10**7
    assert rules.time_out(race, {}, back_ms + rules.AWAY_LIMIT_MS - 1, back_ms) == race
    neither_came = rules.time_out(race, {}, back_ms + rules.AWAY_LIMIT_MS, back_ms)
    assert [one.left_ms for one in neither_came.racers] == [back_ms, back_ms]

    lobby = race.but(phase="waiting")
    assert not rules.is_abandoned(lobby, back_ms + rules.ABANDONED_AFTER_MS - 1, back_ms)
    assert rules.is_abandoned(lobby, back_ms + rules.ABANDONED_AFTER_MS, back_ms)

    daily, done = (
        race.but(source="daily", rated=False),
        {"a": Progress(settled=True), "b": Progress()},
    )
    assert not rules.decide(daily, done, back_ms + rules.DAILY_AWAY_MS - 1, back_ms).is_decided
    assert rules.decide(daily, done, back_ms + rules.DAILY_AWAY_MS, back_ms).is_decided


def test_those_behind_a_dropped_racer_move_up():
    progress = {"a": Progress(status="won", home=52), "b": Progress(status="expired")}
    racers = [Racer(player=one, game="g", place=at) for at, one in enumerate("ab", 1)]
    race = race_of("", phase="finished").with_racers(racers)
    assert [(one.player, one.place) for one in rules.drop(race, "a", progress).racers] == [("b", 1)]


def test_equals_share_a_place_and_all_who_resign_are_last():
    race = race_of("").with_racers(Racer(player=one, game="g") for one in "abcde")
    stuck = Progress(status="expired", home=3, reached_ms=9)
    gone = Progress(status="resigned", home=50)
    progress = {"a": gone, "b": stuck, "c": stuck, "d": gone, "e": stuck.but(home=2, reached_ms=1)}
    assert final_places(race, progress) == {"a": 5, "b": 1, "c": 1, "d": 5, "e": 3}


def test_a_racer_times_out_as_of_when_they_were_last_seen_and_a_move_counts_as_being_seen():
    away = Racer(player="a", game="g", away_since_ms=1000)
    race = race_of("", rated=True, starts_ms=0).with_racers([away])
    now_ms = 1000 + rules.AWAY_LIMIT_MS
    assert rules.time_out(race, {}, now_ms, 0).racers == (away.but(left_ms=1000, timed_out=True),)
    assert rules.time_out(race, {}, now_ms - 1, 0) == race
    assert rules.time_out(race, {"a": Progress(elapsed_ms=2000)}, now_ms, 0) == race
    assert rules.time_out(race.but(rated=False), {}, now_ms, 0).racers == (away,)


def test_in_a_rated_race_whoever_leaves_is_behind_all_who_were_still_in():
    racers = [
        Racer(player="left first", left_ms=100),
        Racer(player="left in the countdown", left_ms=200),
        Racer(player="missed the start"),
        Racer(player="gave up at once", game="g"),
        Racer(player="went offline", game="g", left_ms=2000, timed_out=True),
        Racer(player="gave up later", game="g"),
        Racer(player="stayed", game="g"),
    ]
    progress = {
        "gave up at once": Progress(status="resigned"),
        "went offline": Progress(status="resigned", elapsed_ms=91_000),
        "gave up later": Progress(status="resigned", elapsed_ms=5000),
        "stayed": Progress(status="expired"),
    }
    places = final_places(race_of("", rated=True, starts_ms=1000).with_racers(racers), progress)
    assert [places[racer.player] for racer in racers] == [7, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize(
    ("in_doubt", "changed"),
    [
        ([False, False], [True, True]),
        ([False, True], [True, True]),
        ([True, False], [False, False]),
        ([True, True], [False, False]),
    ],
)
def test_a_result_in_doubt_spares_no_loss_and_inflicts_none(in_doubt, changed):
    assert list(map(bool, rate_fairly([Skill(), Skill()], [1, 2], in_doubt))) == changed


def test_the_nearest_opponent_is_taken_and_the_reach_grows():
    assert nearest_opponent(1500, 0, {"low": 1400, "near": 1550}) == "near"
    assert nearest_opponent(1500, 0, {"far": 1900}) is None
    assert nearest_opponent(1500, 10_000, {"far": 1900}) == "far"


def test_an_upset_moves_ratings_more_than_an_expected_win():
    weak, strong = Skill(mu=20, sigma=3), Skill(mu=30, sigma=3)
    upset, expected = rate([weak, strong], [1, 2])[0], rate([weak, strong], [2, 1])[1]
    assert upset.after.rating - weak.rating > expected.after.rating - strong.rating > 0


def test_a_race_whose_key_is_used_again_after_it_expired_deals_new_games():
    first, later = (rules.start(race_of("ab"), now_ms) for now_ms in (0, 10**10))
    dealt = [rules.end_countdown(race, BOTH, UTC, race.starts_ms) for race in (first, later)]
    assert len({racer.game for race in dealt for racer in race.racers}) == 4
