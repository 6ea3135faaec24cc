"""Checks that every view of the site must pass."""

from axe_playwright_python.async_playwright import Axe

from tests.support.browser import SMALLEST, run_script, spare_pixels

_AXE = Axe().axe_script
_FAULTS = """async ([exclude, options]) => {
    const brief = { resultTypes: ["violations"], selectors: false };
    const { violations } = await axe.run({ exclude }, { ...brief, ...options });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 160)}: ${node.failureSummary}`));
}"""


async def accessibility_faults(page, *, card_faces=False):
    """What axe-core finds on the page as it stands, in the light theme and in the dark.

    Cards' faces are the same at every table and half of the work, so only the tour checks them.
    """
    exclude = [] if card_faces else ["[data-card] > *"]
    if not await page.evaluate("'axe' in window"):
        await run_script(page, _AXE)
    await page.emulate_media(color_scheme="light")
    faults = await page.evaluate(_FAULTS, [exclude, {}])
    # A theme changes nothing but colours.
    await page.emulate_media(color_scheme="dark")
    return faults + await page.evaluate(
        _FAULTS, [exclude, {"runOnly": ["color-contrast", "link-in-text-block"]}]
    )


async def sideways_scroll(page):
    """How many pixels too wide the page is on the smallest phone."""
    size = page.viewport_size
    await page.set_viewport_size({"width": SMALLEST[0], "height": SMALLEST[1]})
    await spare_pixels(page)
    excess = await page.evaluate(
        """async () => {
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            return document.documentElement.scrollWidth - document.documentElement.clientWidth;
        }"""
    )
    await page.set_viewport_size(size)
    if not await page.evaluate("navigator.maxTouchPoints"):
        await spare_pixels(page)
    return excess
