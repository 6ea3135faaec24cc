"""Draws the winnable deals that a browser picks from while it has no server."""

from pathlib import Path

from freecell_server.games.record import ALL_RULES, rules_key
from freecell_solver.dealing import draw_winnable

STOCK = Path(__file__).parents[1] / "clients/freecell_web/static/offline/stock.js"
DEALS_EACH = 50
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def base_36(number: int) -> str:
    return base_36(number // 36) + _DIGITS[number % 36] if number else ""


def main() -> None:
    lines = []
    for variant, cells in ALL_RULES:
        deals: set[int] = set()
        while len(deals) < DEALS_EACH:
            deals.add(draw_winnable(variant, cells=cells))
        lines.append(f'  "{rules_key(variant, cells)}": "{" ".join(map(base_36, deals))}",\n')
    STOCK.write_text(
        "// Written by scripts/offline_stock.py.\n\n"
        "/** Winnable deals for each game, in base 36. @type {Record<string, string>} */\n"
        "// biome-ignore format: a line for each game\n"
        f"export const STOCK = {{\n{''.join(lines)}}};\n"
    )


if __name__ == "__main__":
    main()
