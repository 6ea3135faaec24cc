"""The longest possible column of each game, on each screen, as the page really draws it."""

from itertools import combinations

from freecell_engine import VARIANTS, make_board
from freecell_engine.cards import DECK, RANKS
from freecell_protocol.games import Layout
from tests.support.browser import DESKTOP, PHONE, PHONE_SIDEWAYS, SMALLEST, TABLET
from tests.support.table import table

DRAWN = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect().toJSON());
    return [boxes("[data-game]")[0], boxes("[data-slot]"), boxes("[data-pile='1']")];
}"""


def with_longest_column(variant):
    """A column as dealt, with twelve more cards on it. No card can go home by itself."""
    dealt = -(-(len(DECK) - variant.dealt_to_cells) // variant.columns)
    tops = {suit: f"A{suit}" for suit in "CDH"} if variant.has_beak else {}
    cards = sorted(set(DECK) - set(tops.values()), key=lambda card: (RANKS.index(card[0]), card))
    longest, rest = cards[: dealt + 12], cards[dealt + 12 :]
    others = [rest[at :: variant.columns - 1] for at in range(variant.columns - 1)]
    return make_board(variant.key, [longest, *others], [], tops)


def holds(outer, inner):
    return all(outer[edge] <= inner[edge] for edge in ("left", "top")) and all(
        inner[edge] <= outer[edge] for edge in ("right", "bottom")
    )


def overlap(one, other):
    return abs(one["x"] - other["x"]) < one["width"] and abs(one["y"] - other["y"]) < one["height"]


async def test_the_longest_column_fits_and_no_piles_overlap(sit, player):
    page = await sit("/deal/1")
    for number, variant in enumerate(VARIANTS.values()):
        board = with_longest_column(variant)
        game = await player.start(variant=variant.key, position=Layout.of(board).model_dump())
        await page.evaluate("(on) => localStorage['freecell.left-handed'] = on", number % 2 == 1)
        await page.goto(f"/game/{game['id']}")
        await table(page).wait_for()
        for width, height in SMALLEST, PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP:
            await page.set_viewport_size({"width": width, "height": height})
            felt, slots, column = await page.evaluate(DRAWN)
            where = variant.key, width
            assert holds({"left": 0, "top": 0, "right": width, "bottom": height}, felt), where
            assert all(holds(felt, box) for box in slots + column), where
            assert not any(overlap(*pair) for pair in combinations(slots, 2)), where
            tops = sorted(box["top"] for box in column)
            assert len(tops) == len(board.columns[0]), where
            assert column[0]["width"] >= 30, where
            assert tops[1] - tops[0] >= 11, where
