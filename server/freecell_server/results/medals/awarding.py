"""Giving medals and taking them back. A player has one while any deed that earns it stands."""

import asyncio

from freecell_engine import VARIANTS
from freecell_protocol.achievements import Medal
from freecell_protocol.puzzles import RushInfo
from freecell_server.arena import Arena
from freecell_server.games.result import Result
from freecell_server.inbox import posting
from freecell_server.players.player import Player
from freecell_server.results.medals.rules import MEDALS, medals_for
from freecell_server.results.statistics.runs import Runs
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_server.store.keys import leaderboards as keys
from freecell_server.store.keys.tags import DAY_MS
from freecell_words import Phrase

_EARNED = Phrase("inbox.medal", "You have earned a medal: {medal}")
#: Older deeds earn their medals quietly, as when an upgrade goes through past games.
_NEWS_MS = 7 * DAY_MS


async def note(
    arena: Arena, player_id: str, medal: str, subject: str, at_ms: int, earned: bool
) -> None:
    """Make a medal agree with one deed, named by `subject`, as it stands now."""
    store, key = arena.store, keys.deeds(player_id, medal)
    if not earned:
        if await store.call("ZREM", key, subject) and not await store.call("EXISTS", key):
            await posting.withdraw(arena, player_id, "medal", medal)
        return
    _, first = await asyncio.gather(
        store.call("ZADD", key, "NX", at_ms, subject), store.call("ZRANGE", key, 0, 0, "WITHSCORES")
    )
    # Posted on a repeat too, since a crash may have come between the deed and its inbox item.
    if first[:1] == [subject] and (at_ms := int(float(first[1]))) > arena.clock.now() - _NEWS_MS:
        text = _EARNED(medal=MEDALS[medal].title)
        await posting.post(arena, player_id, "medal", medal, text, "/medals", at_ms=at_ms)


async def note_win(arena: Arena, result: Result, par: int, grade: int) -> None:
    """Make the medals agree with a win. A ban only hides medals, so it is ignored here."""
    record, player_id, store = result.record, result.player.id, arena.store
    counts = result.game.ranked and result.standing.state == "counted"
    # A win that no longer counts is taken off every medal, since a lower par may now hide one.
    done = medals_for(result, par, grade)
    deeds = [(medal, record.id, counts) for medal in done if done[medal] or not counts]
    scorecards = {variant: Scorecard(store, player_id, variant) for variant in VARIANTS}
    have_wins = await asyncio.gather(*(one.has_counted_win() for one in scorecards.values()))
    deeds.append(("five-games", "", all(have_wins)))
    if "daily" in record.terms.contests:
        days = await scorecards[record.variant].longest_daily_streak()
        deeds.append(("streak-7", record.variant, days >= 7))
    if "gauntlet" in record.terms.contests:
        run = await Runs(store, player_id, record.variant).longest()
        deeds.append(("gauntlet-10", record.variant, run is not None and run.wins >= 10))
    for medal, subject, earned in deeds:
        await note(arena, player_id, medal, subject, result.finished_ms, earned)
    if not await arena.players.is_present(player_id):  # erased while this ran
        await erase_medals(arena, result.player)


async def note_rush(arena: Arena, player: Player, rush: RushInfo) -> None:
    earned = rush.standing == "counted" and rush.solved >= 15
    await note(arena, player.id, "rush-15", rush.rush, rush.ends_ms, earned)


async def medals_of(arena: Arena, player: Player) -> list[Medal]:
    firsts = await asyncio.gather(
        *(
            arena.store.call("ZRANGE", keys.deeds(player.id, one), 0, 0, "WITHSCORES")
            for one in MEDALS
        )
    )
    return [
        Medal(key=key, title=title, deed=deed, earned_ms=int(float(first[1])) if first else None)
        for (key, (title, deed)), first in zip(MEDALS.items(), firsts, strict=True)
    ]


async def carry_medals(arena: Arena, guest: Player, account: Player) -> None:
    """The guest's games are then settled again, which takes back what the merge has unranked."""
    for medal in MEDALS:
        found = await arena.store.call("ZRANGE", keys.deeds(guest.id, medal), 0, -1, "WITHSCORES")
        if found:  # reversed, each score stands before its member
            await arena.store.call("ZADD", keys.deeds(account.id, medal), "NX", *reversed(found))


async def erase_medals(arena: Arena, player: Player) -> None:
    await arena.store.call("UNLINK", *(keys.deeds(player.id, medal) for medal in MEDALS))
