"""Puzzles, duels, the inbox and an open season under faults: playing them, and checking them."""

import asyncio
from collections import Counter

from freecell_solver import solve_shortest


async def solve_puzzle(told, chance, client):
    puzzle = await client.puzzle()
    for move in solve_shortest(puzzle.board).moves:
        judged = await (puzzle.resign() if chance.random() < 0.1 else puzzle.move(move))
        if judged.state != "playing":
            break
        await asyncio.sleep(chance.random() * 0.2)
    if puzzle.info.rated:
        told.puzzles.setdefault(client.player.id, []).append(judged)


async def check_puzzles(findings, reader, told):
    """Each attempt was rated once, as its player was told."""
    for player, attempts in told.puzzles.items():
        (record,) = (await reader.ok("puzzle.records", name=told.players[player]))["records"]
        solved = sum(one.state == "solved" for one in attempts)
        shown = record["played"], record["solved"], record["rating"]
        findings.expect("puzzler", player, shown, (len(attempts), solved, attempts[-1].rating))


async def check_duels(findings, join, told):
    """Each is in the running score once, and has left one result and no invitation in an inbox."""
    for (player, other), duel_ids in told.duels.items():
        for own, rival in ((player, other), (other, player)):
            wire, expected = await join(told.tokens[own]), Counter()
            for duel_id in duel_ids:
                duel = (await wire.ok("tournament.watch", tournament=duel_id))["tournament"]
                await wire.ok("tournament.unwatch", tournament=duel_id)
                findings.expect("duel", duel_id, duel["state"], "finished")
                ranks = {one["player"]: one["rank"] for one in duel["standings"]}
                lead = ranks[rival] - ranks[own]
                expected["won" if lead > 0 else "lost" if lead < 0 else "drawn"] += 1
            score = await wire.ok("duel.score", player=rival)
            shown = Counter({name: score[name] for name in ("won", "lost", "drawn")})
            findings.expect("duel score", own, shown, expected)
            items = [(one["kind"], one["subject"]) for one in (await wire.ok("inbox"))["items"]]
            of_duels = sorted(item for item in items if item[0].startswith("duel"))
            findings.expect("inbox", own, of_duels, sorted(("duel_result", x) for x in duel_ids))


async def check_open_season(findings, join, told, games):
    """The season, whose one week is open, has a member's points just if they finished a daily."""
    member = await join(told.tokens[told.club.members[0].player])
    week, season = [
        (await member.ok(kind, club=told.club.id))["entries"]
        for kind in ("club.table", "club.season")
    ]
    won = {
        game.record.player
        for game in games.values()
        if game.record.day and game.ranked and game.last.status == "won"
    }
    members = {one.player for one in told.club.members}
    for name, entries in (("week", week), ("season", season)):
        findings.expect(name, "members", {one["player"] for one in entries}, members)
        scoring = {one["player"] for one in entries if one["points"] >= 50}
        findings.expect(name, "winners", scoring, won & members)
