"""Each bot in a race had a job, and followed the race's `line`. Now its race plays its log back."""

from freecell_server.arena import Arena
from freecell_server.contests.races.playback import PLAYBACK_JOB
from freecell_server.contests.races.storage import offer_playback_log
from freecell_server.contests.rivals.playing import even_log
from freecell_server.store.keys import races as keys
from freecell_server.store.keys.shared import jobs
from freecell_server.store.keys.tags import TAGS


async def finish(arena: Arena) -> None:
    for queue in map(jobs, TAGS):
        for job in await arena.store.call("ZRANGE", queue, 0, -1):
            if job.startswith("bot:"):
                _, game_id, pace = job.split(":")
                await _hand_over(arena, game_id, int(pace))
                await arena.store.call("ZREM", queue, job)


async def _hand_over(arena: Arena, game_id: str, pace_ms: int) -> None:
    game = await arena.games.find(game_id)
    if game is None or game.over or (race_id := game.record.race) is None:
        return
    if line := await arena.store.call("HGET", keys.race(race_id), "line"):
        log = game.log + even_log(line.split()[game.seq :], pace_ms)
        await offer_playback_log(arena, race_id, game.record.player, log)
    await arena.jobs.schedule(PLAYBACK_JOB, race_id)
