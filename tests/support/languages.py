"""Looking at a page in another language."""

from playwright.async_api import expect

#: English with no plain letter left, and a third longer.
MADE_UP = "en-XA"

_SWITCH = """(tag) => {
    localStorage["freecell.language"] = JSON.stringify(tag);
    dispatchEvent(new StorageEvent("storage", { key: "freecell.language" }));
}"""
_UNMARKED = """(names) => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll("*")) {
        if (element.closest("[translate=no], bdi, code, kbd, textarea, noscript")) continue;
        for (const name of ["aria-label", "title", "placeholder", "alt"]) {
            texts.push(element.getAttribute(name) ?? "");
        }
        for (const node of element.childNodes) if (node.nodeType === 3) texts.push(node.data);
    }
    const bare = (text) => names.reduce((rest, name) => rest.replaceAll(name, ""), text)
        .replace(/https?:\\S+/g, "");
    return [...new Set(texts.filter((text) => /[A-Za-z]{2}/.test(bare(text))))];
}"""
_CLIPPED = """() => {
    const faults = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const owner = node.parentElement;
        if (!node.data.trim() || !owner.checkVisibility({ visibilityProperty: true })) continue;
        if (owner.closest("bdi, [translate=no], .skip-link, option, svg")) continue;
        const range = new Range();
        range.selectNode(node);
        const { left, right } = range.getBoundingClientRect();
        let cut = false;
        for (let box = owner; box; box = box.parentElement) {
            const { overflowX, clipPath } = getComputedStyle(box);
            if (clipPath === "inset(50%)" || ["auto", "scroll"].includes(overflowX)) {
                if (clipPath === "inset(50%)") cut = false;
                break;
            }
            const isBox = box.matches("html, button, .button, .panel, .tile");
            const holds = isBox || overflowX !== "visible";
            const edges = box.getBoundingClientRect();
            cut ||= holds && edges.width > 0 && (left < edges.left - 1 || right > edges.right + 1);
        }
        if (cut) faults.push(node.data);
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, "the page scrolls sideways"] : faults;
}"""


async def switch_language(page, tag):
    """As a choice in another tab does."""
    await page.evaluate(_SWITCH, tag)
    await expect(page.locator("html")).to_have_attribute("lang", tag)


async def unmarked_words(page, *names):
    """What is on a page in the made-up language, and so came from no catalogue. `names` may be."""
    return await page.evaluate(_UNMARKED, [*names, "FreeCell Arena"])


async def clipped_text(page):
    """Words that reach beyond their button, their panel, a box that hides them, or the window."""
    return await page.evaluate(_CLIPPED)
