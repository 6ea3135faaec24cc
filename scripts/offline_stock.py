"""Draws the winnable deals that a browser picks from while it has no server."""

import json
from pathlib import Path

from freecell_server.games.record import ALL_RULES, rules_key
from freecell_solver.dealing import draw_winnable
from freecell_solver.rating import GRADES

STOCK = Path(__file__).parents[1] / "clients/freecell_web/src/state/offline/stock.ts"
DEALS_OF_A_GRADE = 10
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def base_36(number: int) -> str:
    return base_36(number // 36) + _DIGITS[number % 36] if number else ""


def drawn(variant: str, cells: int | None, grade: int) -> str:
    deals: set[int] = set()
    while len(deals) < DEALS_OF_A_GRADE:
        deals.add(draw_winnable(variant, cells=cells, grade=grade))
    return " ".join(map(base_36, deals))


def main() -> None:
    lines = []
    for rules in ALL_RULES:
        grades = [drawn(*rules, grade) for grade in GRADES]
        lines.append(f'  "{rules_key(*rules)}": {json.dumps(grades)},\n')
    STOCK.write_text(
        "// Written by scripts/offline_stock.py.\n\n"
        "/** Winnable deals by game and grade, in base 36. */\n"
        "// biome-ignore format: a line for each game\n"
        f"export const STOCK: Record<string, string[]> = {{\n{''.join(lines)}}};\n"
    )


if __name__ == "__main__":
    main()
