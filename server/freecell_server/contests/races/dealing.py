"""Creating a race's games. All of it can be repeated."""

import asyncio

from freecell_engine import after_automatic
from freecell_server.access.secret_deals import keep_secret
from freecell_server.arena import Arena
from freecell_server.contests.races.race import Progress, Race, Racer
from freecell_server.contests.races.storage import report_progress
from freecell_server.deals.daily import daily_contest, daily_deal, daily_secret
from freecell_server.games.record import GameRecord, Secret, Terms
from freecell_server.games.storage import AlreadyAttempted
from freecell_server.play.starting import create_game


async def deal_games(arena: Arena, race: Race) -> set[str]:
    """Returns the players who get no game, because their attempt at the daily is spent."""
    shared = await _shared_record(arena, race)
    racers = [racer for racer in race.racers if racer.game]
    created = await asyncio.gather(*(_create(arena, race, racer, shared) for racer in racers))
    dealt = [racer.player for racer, has_game in zip(racers, created, strict=True) if has_game]
    opening = Progress(home=after_automatic(shared.start()).home)
    recorded = [racer.player for racer in race.racers if racer.recording]
    await report_progress(arena, race.id, dict.fromkeys(dealt + recorded, opening))
    return {racer.player for racer in racers}.difference(dealt)


async def _shared_record(arena: Arena, race: Race) -> GameRecord:
    number, secret, ends_ms = race.deal or 0, None, race.ends_ms or 0
    if race.day:
        number = await daily_deal(arena, race.variant, race.day)
        secret = daily_secret(arena, race.variant, race.day)
    elif race.source == "secret":
        secret = Secret(id=f"race:{race.id}", until_ms=ends_ms)
        await keep_secret(arena, number, race.variant, secret)
    contests = daily_contest(race.variant, race.day) if race.day else {}
    contests |= {"tournament": race.tournament} if race.tournament else {}
    return GameRecord(
        id="",
        player="",
        variant=race.variant,
        cells=race.cells,
        terms=Terms(contests=contests | {"race": race.id}, help="forbidden"),
        origin="daily" if race.day else "race",
        deal=number,
        day=race.day,
        secret=secret,
        started_ms=race.starts_ms or 0,
        deadline_ms=ends_ms,
    )


async def _create(arena: Arena, race: Race, racer: Racer, shared: GameRecord) -> bool:
    terms = shared.terms.but(counted=not racer.is_played_back)
    record = shared.but(id=racer.game, player=racer.player, terms=terms)
    # A secret deal has no board, so a win on it counts only for a rating or a tournament.
    ranked = race.rated or bool(race.tournament) or race.source != "secret"
    try:
        await create_game(arena, record, ranked=ranked, as_attempt=race.source == "daily")
    except AlreadyAttempted:
        return False
    return True
