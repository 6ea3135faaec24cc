from icalendar import Calendar

from freecell_server.store.keys.tags import DAY_MS, HOUR_MS
from tests.support.clubs import found
from tests.support.players import jobs_done, traces
from tests.support.tournaments import (
    anytime,
    ask,
    finished,
    live,
    play,
    points,
    refused,
    tournament_event,
)


async def test_a_clubs_tournament_is_its_members_and_its_organisers_run_it(redis, ann, bob, cy):
    club = (await found(ann, bob))["id"]
    request = {"format": "live", "deals": 1, "club": club}
    assert await cy.refused("tournament.create", **request) == "forbidden"
    id_ = await live(bob, bob, club=club)
    assert await refused(cy, "join", id_) == "forbidden"
    assert [(await ask(one, "watch", id_))["may_host"] for one in (ann, bob, cy)] == [
        True,
        True,
        False,
    ]
    assert [one["id"] for one in (await cy.ok("tournaments", club=club))["tournaments"]] == [id_]
    await ann.ok("club.remove", club=club, player=bob.id)
    assert await refused(bob, "start", id_) == "forbidden"

    await ann.ok("club.close", club=club)
    assert (await finished(cy))["cancelled"]
    assert await traces(redis, f"tournaments:{club}") == []


async def test_a_weekly_one_comes_again_until_it_is_cancelled(server, clock, ann, bob):
    club, opens_ms = (await found(ann, bob))["id"], clock.now() + HOUR_MS
    weekly = {"club": club, "weekly": True, "starts_ms": opens_ms, "ends_ms": opens_ms + DAY_MS}
    assert (
        await bob.refused("tournament.create", format="anytime", deals=1, **weekly) == "forbidden"
    )
    id_ = await anytime(clock, ann, bob, name="Fridays", **weekly)
    await ask(ann, "start", id_)
    first = await play(bob, id_)
    await bob.win(first)
    await ann.ok("club.set_role", club=club, player=bob.id, role="organiser")
    await ann.ok("club.leave", club=club)
    clock.set(opens_ms + DAY_MS)

    following = await ask(bob, "join", (await finished(bob))["next"])
    shown = [following[name] for name in ("name", "host", "state", "starts_ms", "ends_ms")]
    assert shown == ["Fridays", bob.id, "waiting", opens_ms + 7 * DAY_MS, opens_ms + 8 * DAY_MS]
    clock.set(following["starts_ms"])
    await tournament_event(
        bob, lambda one: (one["id"], one["state"]) == (following["id"], "running")
    )
    assert (await play(bob, following["id"]))["board"] != first["board"]
    await ask(bob, "cancel", following["id"])
    await jobs_done(server)
    (line,) = (await bob.ok("tournaments", club=club))["tournaments"]
    assert (line["id"], line["winner"]["name"]) == (id_, "Bob")


async def test_a_removed_member_is_out_and_is_not_told_the_club(server, clock, ann, bob):
    club = (await found(ann, bob))["id"]
    id_ = await anytime(clock, ann, ann, bob, club=club, deals=1)
    await bob.win(await play(bob, id_))
    await ann.ok("club.remove", club=club, player=bob.id)
    await jobs_done(server)
    shown = await ask(ann, "watch", id_)
    assert (points(shown), shown["club"]) == ([("Ann", 0)], club)
    told = await ask(bob, "watch", id_)
    assert (told["club"], told["for_club"]) == (None, True)
    clock.advance(HOUR_MS)
    assert points(await finished(ann)) == [("Ann", 0)]
    await jobs_done(server)
    assert (await bob.ok("tournaments", player=bob.id))["tournaments"] == []


async def test_a_weekly_ones_calendar_file_repeats_at_its_local_time(clock, ann):
    club, starts_ms = (await found(ann))["id"], clock.now() // 1000 * 1000 + HOUR_MS
    id_ = await live(ann, club=club, weekly=True, zone="Europe/Berlin", starts_ms=starts_ms)
    text = (await ann.ok("tournament.export", tournament=id_, format="ics"))["text"]
    calendar = Calendar.from_ical(text)
    [event] = calendar.events
    assert (event["RRULE"]["FREQ"], event.start.timestamp()) == (["WEEKLY"], starts_ms / 1000)
    assert event["DTSTART"].params["TZID"] == "Europe/Berlin"
    assert calendar.get_missing_tzids() == set()
