"""What each game looks like on each screen, as the page really draws it."""

from playwright.async_api import expect

from freecell_engine import VARIANTS, deal, make_board
from freecell_engine.cards import DECK, RANKS
from freecell_protocol.games import Layout
from tests.support.browser import (
    DESKTOP,
    PHONE,
    PHONE_SIDEWAYS,
    SMALLEST,
    TABLET,
    follow,
    settled,
    spare_pixels,
)
from tests.support.results import finish, guest
from tests.support.table import expect_status, game_id, line_for, play, points, table

TALL_PHONE = (390, 844)
TWO_FRAMES = "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
#: Gives the page's table each size and each look, and lists what is wrong with what it draws.
FAULTS = """async ([sizes, leastIndex]) => {
    const table = document.querySelector(".card-table");
    const all = (selector) => [...table.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const holds = (outer, inner) => outer.left <= inner.left && outer.top <= inner.top
        && inner.right <= outer.right && inner.bottom <= outer.bottom;
    const meet = (one, other) => one.left < other.right && other.left < one.right
        && one.top < other.bottom && other.top < one.bottom;
    const faults = [];
    for (const [turn, [width, height]] of sizes.entries()) {
        const look = { "left-handed": 2, "cells-below": 3, "large-print": 5, notation: 7 };
        for (const [name, every] of Object.entries(look)) {
            const key = `freecell.${name}`;
            localStorage[key] = look[name] = turn % every === 1;
            dispatchEvent(new StorageEvent("storage", { key }));
        }
        Object.assign(table.style, { width: `${width}px`, height: `${height}px` });
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        const need = (isSo, what) =>
            isSo || faults.push(`${width}x${height} ${JSON.stringify(look)}: ${what}`);
        const [felt, tray] = [table, ...all(".tray")].map(box);
        need(holds(felt, tray), "the tray is off the table");
        const slots = all("[data-slot]").map((slot) => [slot.dataset.slot, box(slot)]);
        for (const [name, slot] of slots) {
            need(holds(felt, slot), `${name} is off the table`);
            need(name[0] === "h" ? holds(tray, slot) : !meet(tray, slot), `${name} and the tray`);
            need(slots.every(([, other]) => other === slot || !meet(slot, other)), `${name} meets`);
        }
        const cards = all("[data-card]").map((card) => ({
            name: card.dataset.card, card, outline: box(card), pile: card.dataset.pile,
            depth: Number(getComputedStyle(card).zIndex),
        }));
        for (const { name, card, outline, pile, depth } of cards) {
            need(holds(felt, outline), `${name} is off the table`);
            if (pile === "h") continue;
            const [rank, suit] = [...card.querySelector(".index").children].map(box);
            const over = cards.filter((other) => other.pile !== pile || other.depth > depth);
            for (const mark of [rank, suit]) {
                need(holds(outline, mark), `${name}'s index is off the card`);
                need(mark.height >= leastIndex, `${name}'s index is ${mark.height} px high`);
                need(!over.some((other) => meet(other.outline, mark)), `${name} is covered`);
            }
            need(rank.right < suit.left, `${name}'s rank runs into its suit`);
            const bodies = [...card.querySelectorAll(".small-body, .roomy-body")];
            const shown = bodies.some(
                (body) => box(body).height && getComputedStyle(body).visibility === "visible");
            need(shown !== over.some((other) => meet(other.outline, outline)), `${name}'s pips`);
        }
    }
    return faults.slice(0, 5);
}"""
#: The texts that are under 12 px or cut short, and the controls that would make iOS zoom.
HARD_TO_READ = """() => [...document.querySelectorAll("main *")].filter((element) => {
    const { fontSize, overflowX, clipPath } = getComputedStyle(element);
    if (!element.checkVisibility() || clipPath !== "none") return false;
    if (element.matches("select")) return parseFloat(fontSize) < 16;
    const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
    const isCut = element.scrollWidth > element.clientWidth
        || element.scrollHeight > element.clientHeight + 3;
    return hasText && (parseFloat(fontSize) < 12 || (overflowX === "hidden" && isCut));
}).map((element) => element.textContent)"""


def crowded(variant, cells):
    """Full cells, and a column as dealt with twelve more cards on it."""
    dealt = max(map(len, deal(1, variant.key).columns))
    tops = {suit: f"A{suit}" for suit in "CDH"} if variant.has_beak else {}
    cards = sorted(set(DECK) - set(tops.values()), key=lambda card: (RANKS.index(card[0]), card))
    longest, held, rest = cards[: dealt + 12], cards[len(cards) - cells :], cards[dealt + 12 :]
    rest = [card for card in rest if card not in held]
    others = [rest[at :: variant.columns - 1] for at in range(variant.columns - 1)]
    foundations = dict.fromkeys("CDHS") | tops
    return {"columns": [longest, *others], "cells": held, "foundations": foundations}


async def show(page, game):
    await follow(page, f"/game/{game['id']}")
    await expect(table(page)).to_have_attribute("data-game", game["id"])


async def test_every_card_can_be_read_on_a_table_of_any_size(sit, player):
    page = await sit("/deal/1")
    upright = [(width, height) for width in (320, 390, 600, 790) for height in (380, 620, 990)]
    sideways = [(width, height) for width in (480, 640, 730) for height in (288, 328, 358, 380)]
    large = [(1000, 480), (1400, 760), (1880, 940), (3800, 2000)]
    watched = [(140, 116), (240, 200), (300, 250), (420, 250), (460, 380)]
    games = [(variant, variant.cells) for variant in VARIANTS.values()]
    for variant, cells in games + [(VARIANTS["freecell"], cells) for cells in range(4)]:
        fewer = {"cells": cells} if cells < variant.cells else {}
        game = await player.start(variant=variant.key, position=crowded(variant, cells), **fewer)
        await show(page, game)
        for sizes, least_index in (upright + sideways + large, 6), (watched, 1):
            # Fewer cells change little, so each count takes a third of the sizes.
            tried = sizes if cells == variant.cells else sizes[cells % 3 :: 3]
            faults = await page.evaluate(FAULTS, [tried, least_index])
            assert faults == [], (variant.key, cells)


async def test_the_longest_column_fits_each_screen(sit, player):
    page = await sit("/deal/1")
    for variant in VARIANTS.values():
        board = crowded(variant, variant.cells)
        position = Layout.of(make_board(variant.key, *board.values())).model_dump()
        game = await player.start(variant=variant.key, position=position)
        await show(page, game)
        for width, height in SMALLEST, PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP:
            await page.set_viewport_size({"width": width, "height": height})
            await spare_pixels(page)
            await page.evaluate(TWO_FRAMES)
            column = await page.locator("[data-pile='1']").evaluate_all(
                "(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())"
            )
            tops, where = sorted(box["top"] for box in column), (variant.key, width)
            assert len(tops) == len(board["columns"][0]), where
            assert max(box["bottom"] for box in column) <= height, where
            assert column[0]["width"] >= 30, where
            assert tops[1] - tops[0] >= 11, where


async def resize(page, width, height):
    await page.set_viewport_size({"width": width, "height": height})
    await page.evaluate(TWO_FRAMES)


async def test_a_game_and_its_replay_use_each_screen(sit, site):
    rival = "Wilhelmina_Montague"
    await finish(site, await guest(site, rival), 9000, deal=25905)
    page = await sit("/deal/25905", size=PHONE, touch=True, stored={"tips-read": 9})
    await expect(page.locator(".ghost-gap")).to_contain_text(rival)
    fetched = "performance.getEntriesByType('resource').some(({ name }) => /courts/.test(name))"
    assert not await page.evaluate(fetched)
    for size in PHONE, TALL_PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP:
        await resize(page, *size)
        (_, first), (_, second) = await points(page, *deal(25905).columns[0][:2])
        assert second - first >= (40 if size == PHONE_SIDEWAYS else 44), size
        assert await page.evaluate(HARD_TO_READ) == [], size

    await play(page, deal(25905), line_for(25905))
    await expect_status(page, "won")
    await expect(page.locator(".portrait")).to_have_count(12)
    await page.goto(f"/game/{await game_id(page)}?review")
    await settled(page)
    await expect(page.locator(".move > b").nth(1)).to_be_hidden()
    for size in PHONE_SIDEWAYS, (800, 360), TALL_PHONE:
        await resize(page, *size)
        assert await page.evaluate(HARD_TO_READ) == [], size
