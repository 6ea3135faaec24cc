"""Reports and rulings in a player's download. It never says who reported, or who ruled."""

from freecell_server.arena import Arena
from freecell_server.fair_play import storage
from freecell_server.players.player import Player


async def reports(arena: Arena, player: Player) -> dict[str, list[dict[str, object]]]:
    made: list[dict[str, object]] = []
    received: list[dict[str, object]] = []
    own = await storage.own_reports(arena.store, player.id)
    for subject, own_reason in (own | {player.id: ""}).items():
        reasons = (await storage.reports_of(arena.store, subject)).values()
        if not own_reason:
            received += ({"about": subject, "reason": reason} for reason in sorted(reasons))
        elif reasons:  # or else it has expired
            made.append({"about": subject, "reason": own_reason})
    return {"made": made, "received": received}


async def rulings(arena: Arena, player: Player) -> list[dict[str, object]]:
    return [
        {"at_ms": one.at_ms, "action": one.action, "game": one.game, "note": one.english_note}
        for one in await storage.rulings_about(arena.store, player.ids)
    ]
