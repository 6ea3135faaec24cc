"""What becomes of a player's puzzles in a merge, a deletion and the download."""

from functools import partial

from freecell_engine import VARIANTS
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.puzzles import attempts, rules, storage
from freecell_server.puzzles.records import Progress, Rush
from freecell_server.puzzles.storage import Draft
from freecell_server.runtime.jobs.queue import job_name
from freecell_words import Phrase, Text

_RUSH_LOST = Phrase(
    "merge.rush",
    "Both have played the {game} rush of {day:day}. Only the one that began first will count.",
)


async def has_puzzles(arena: Arena, player: Player) -> bool:
    return (await storage.progress_of(arena, player.id)).has_results


async def carry_over(arena: Arena, guest: Player, account: Player) -> None:
    """Safe to repeat. The account keeps its own rating, if it has one."""

    async def finish_rushes(draft: Draft) -> Progress:
        for rush in draft.progress.rushes.values():
            if not rush.finished:
                attempts.finish_rush(arena, draft, rush)
        return draft.progress

    guests = await storage.change(arena, guest.id, finish_rushes)
    if guests.attempts_begun:
        await storage.change(arena, account.id, partial(_merge_progress, arena, guest.id, guests))


async def merge_costs(arena: Arena, guest: Player, account: Player) -> list[Text]:
    guests, own = [await _ranked_rushes(arena, one.id) for one in (guest, account)]
    pairs = ((rush, own[name]) for name, rush in reversed(guests.items()) if name in own)
    later = (max(pair, key=lambda rush: rush.started_ms) for pair in pairs)
    return [
        _RUSH_LOST(game=VARIANTS[one.variant].title, day=one.day) for one in later if one.solved
    ]


async def erase(arena: Arena, player: Player) -> None:
    await storage.erase(arena, player.id)


async def export(arena: Arena, player: Player) -> dict[str, object]:
    progress = await storage.progress_of(arena, player.id)
    rushes = await storage.finished_rushes(arena, player.id)
    return {
        "rated": {
            variant: await storage.past_attempts(arena, player.id, variant, 0)
            for variant in progress.skills
        },
        "daily": progress.dailies,
        "latest_attempts": [one.model_dump(exclude={"own"}) for one in progress.attempts],
        "rushes": [rush.model_dump(exclude={"standing": {"evidence"}}) for rush in rushes],
    }


async def _ranked_rushes(arena: Arena, player_id: str) -> dict[str, Rush]:
    """Oldest first, with those under way."""
    latest = (await storage.progress_of(arena, player_id)).rushes.values()
    rushes = [*await storage.finished_rushes(arena, player_id), *latest]
    return {rush.name: rush for rush in rushes if rush.number == 0}


async def _merge_progress(arena: Arena, guest_id: str, guests: Progress, draft: Draft) -> None:
    for variant in VARIANTS:
        await _merge_ratings(arena, guest_id, guests, variant, draft)
    await _merge_rushes(arena, guest_id, guests, draft)
    own, dailies = draft.progress, dict(guests.dailies)
    for variant, daily in own.dailies.items():
        if variant not in dailies or (daily.day, daily.solved) >= (
            dailies[variant].day,
            dailies[variant].solved,
        ):
            dailies[variant] = daily
    draft.progress = own.but(dailies=dailies, has_results=own.has_results or guests.has_results)


async def _merge_ratings(
    arena: Arena, guest_id: str, guests: Progress, variant: str, draft: Draft
) -> None:
    seen = await storage.tried_puzzles(arena, draft.player_id, variant)
    seen_by_guest = await storage.tried_puzzles(arena, guest_id, variant)
    for puzzle_id, returns_ms in seen_by_guest.items():
        if puzzle_id not in seen:
            draft.note_tried(variant, puzzle_id, returns_ms)
    # An attempt that is open on a puzzle which the guest has seen is no longer a first attempt.
    for attempt in draft.progress.attempts:
        is_own = attempt.id.startswith(draft.player_id)
        if is_own and attempt.rated and not attempt.over and attempt.puzzle in seen_by_guest:
            draft.progress = rules.with_attempt(draft.progress, attempt.but(rated=False))

    inherits = not draft.progress.skill(variant).played
    if inherits and variant in guests.skills:
        skills = {**draft.progress.skills, variant: guests.skills[variant]}
        draft.progress = draft.progress.but(skills=skills)
        for number, past in enumerate(await storage.past_attempts(arena, guest_id, variant, 0), 1):
            draft.note_rated(variant, number, past)
        draft.jobs[job_name(attempts.RATING_JOB, f"{draft.player_id}:{variant}")] = 0

    known = draft.progress.attempts
    has_rated_open = any(one.rated and not one.over and one.variant == variant for one in known)
    for attempt in guests.attempts:
        is_new = all(one.id != attempt.id for one in known)
        if attempt.variant == variant and is_new and not attempt.over:
            rated = attempt.rated and inherits and not has_rated_open and attempt.puzzle not in seen
            draft.progress = rules.with_attempt(draft.progress, attempt.but(rated=rated))


async def _merge_rushes(arena: Arena, guest_id: str, guests: Progress, draft: Draft) -> None:
    """Of two rushes on the same puzzles, only the one that began first is kept."""
    for variant, theirs in guests.rushes.items():
        ours = draft.progress.rushes.get(variant)
        if ours is None or (theirs.day, theirs.number) >= (ours.day, ours.number):
            if ours and not ours.finished:
                attempts.finish_rush(arena, draft, ours)
            draft.progress = draft.progress.but(rushes={**draft.progress.rushes, variant: theirs})
    own = [*await storage.finished_rushes(arena, draft.player_id), *draft.finished_rushes]
    kept = {rush.name: rush for rush in own}
    for rush in await storage.finished_rushes(arena, guest_id):
        if rush.name not in kept or rush.started_ms < kept[rush.name].started_ms:
            kept[rush.name] = rush
            attempts.keep_rush(draft, rush)
    latest = {variant: kept.get(one.name, one) for variant, one in draft.progress.rushes.items()}
    best = {
        variant: max((rush.score for rush in kept.values() if rush.variant == variant), default=0)
        for variant in latest
    }
    draft.progress = draft.progress.but(rushes=latest, best_rushes=best)
