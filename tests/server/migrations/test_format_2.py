"""Records that format 1 stored wrongly are put right. `tests/release` opens its real data."""

import json
import zlib

import pytest

from freecell_server import app
from freecell_server.games.stored import ArchivedGame
from freecell_server.migrations.chain import run_steps
from freecell_server.runtime.calendar import add_days
from freecell_server.store.keys import games as keys
from freecell_server.store.keys.shared import META
from freecell_server.store.keys.tags import new_id
from tests.support.results import line_of

WIN = "".join(f"{move} 1000," for move in line_of(1))
DOUBLED = {"state": "removed", "reason": "You had already seen this deal on another device"}


async def archived_in_format_1(server, player, day, minute, log, *, ranked, standing=None):
    store, calendar, game_id = server.arena.store, server.arena.calendar, new_id(player)
    started_ms, closes_ms = calendar.begins_ms(day) + minute * 60_000, calendar.closes_ms(day)
    record = {
        "id": game_id,
        "player": player,
        "variant": "freecell",
        "origin": "daily",
        "deal": 1,
        "day": day,
        "started_ms": started_ms,
        "deadline_ms": closes_ms,
        "secret": {"id": f"daily:freecell:{day}", "until_ms": closes_ms},
    }
    text = f"{json.dumps(record)}\n{int(ranked)}\n{log}"
    await store.call("SET", keys.archive(game_id), b"\x01" + zlib.compress(text.encode()))
    await store.call("ZADD", keys.history(player), started_ms + 1000 * log.count(","), game_id)
    if standing:
        await store.call("HSET", keys.standings(player), game_id, json.dumps(standing))
    return game_id


@pytest.fixture(autouse=True)
def _serving_meanwhile(monkeypatch):
    monkeypatch.setattr(app, "FORMAT_CHECK_SECONDS", 3600)


@pytest.mark.parametrize("stopped_after", [0, 2, 4])
async def test_wrong_records_are_put_right(server, join, monkeypatch, stopped_after):
    ann = await join(server)
    first, second, third = (add_days(server.arena.today(), back) for back in (-9, -8, -7))

    def stored(*fields, **options):
        return archived_in_format_1(server, ann.id, *fields, **options)

    hinted = await stored(first, 0, WIN, ranked=False)
    won = await stored(second, 0, WIN, ranked=True)
    untouched = await stored(second, 10, "expire 1000,", ranked=False)
    earlier = await stored(third, 0, WIN, ranked=True)
    later = await stored(third, 10, WIN, ranked=True, standing=DOUBLED)

    await server.arena.store.call("HSET", META, "migrating_from", 1)
    packed = iter(range(stopped_after))
    with monkeypatch.context() as patch:
        real = ArchivedGame.of

        def stop_or_pack(game):
            if next(packed, None) is None:
                raise InterruptedError
            return real(game)

        patch.setattr(ArchivedGame, "of", stop_or_pack)
        with pytest.raises(InterruptedError):
            await run_steps(server.arena)
    await run_steps(server.arena)
    await server.arena.store.call("HDEL", META, "migrating_from")

    own = (await ann.ok("profile"))["statistics"][0]
    counts = [own[name] for name in ("played", "won", "win_streak", "longest_daily_streak")]
    assert counts == [4, 4, 4, 2]
    games = (await ann.ok("profile.games"))["games"]
    listed = [(one["game"]["id"], one["game"]["ranked"], one["standing"]) for one in games]
    ranked = {later: False, earlier: True, won: True, hinted: False}
    assert listed == [(game_id, flag, "counted") for game_id, flag in ranked.items()]
    assert games[-1]["game"]["terms"]["contests"] == {"daily": f"freecell:{first}"}
    assert (await ann.ok("log", game=untouched))["actions"][0]["action"] == "expire"
