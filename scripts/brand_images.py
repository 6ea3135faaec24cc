"""Draw the app icons and the link preview from the site's own icon, cards and type.

Run from the project's root: python -m scripts.brand_images
"""

import asyncio

from scripts.build_client import CLIENT
from tests.support.browser import chromium
from tests.support.redis_servers import redis_server
from tests.support.servers import local_server

#: Puts a picture in the home page's place, with that page's styles and its fan of cards.
DRAW = """(picture) => {
    const fan = document.querySelector(".fan-picture");
    fan.style.translate = "-50px -25px";
    document.body.replaceWith(new DOMParser().parseFromString(picture, "text/html").body);
    Object.assign(document.body.style, { height: "100vh", display: "grid", placeItems: "center" });
    document.querySelector("slot")?.replaceWith(fan);
}"""
# The picture keeps to the middle, which is all that a masked icon is sure to show.
ICON = """<body style="background: var(--felt)">
<img src="/static/brand/icon.svg" style="width: 70vw">
"""
PREVIEW = """<body style="grid: auto / 1.05fr 1fr; color: var(--on-felt); --card-width: 178px;
  background: var(--felt)">
<div style="font: 112px/1.05 var(--font-display)">
  FreeCell<br><span style="color: var(--gold)">Arena</span>
  <div style="font-size: 34px; line-height: 1.35; margin-top: 28px">
    One deal a day.<br>The same for everyone.
  </div>
</div>
<slot></slot>
"""
IMAGES = {
    "icon-192.png": (ICON, 192, 192),
    "icon-512.png": (ICON, 512, 512),
    "preview.png": (PREVIEW, 1200, 630),
}


async def main():
    with redis_server() as redis:
        async with chromium() as browser, local_server(redis.url) as server:
            for name, (picture, width, height) in IMAGES.items():
                page = await browser.new_page(
                    viewport={"width": width, "height": height}, bypass_csp=True
                )
                await page.goto(server.url)
                await page.locator(".fan-picture svg").first.wait_for()
                await page.evaluate(DRAW, picture)
                await page.wait_for_load_state("networkidle")
                await page.screenshot(path=CLIENT / "public/brand" / name)


if __name__ == "__main__":
    asyncio.run(main())
