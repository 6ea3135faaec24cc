"""Draw the app icons and the link preview from the site's own icon, cards and type.

Run from the project's root: python -m scripts.brand_images
"""

import asyncio
from urllib.parse import urlsplit

from freecell_web.sources import STATIC

from freecell_web.site import Site
from tests.support.browser import chromium

ORIGIN = "http://localhost"
HEAD = """<!doctype html>
<link rel="stylesheet" href="/static/ui/tokens.css">
<style>body { margin: 0; height: 100vh; display: grid; place-items: center; }</style>
"""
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
<script type="module">
  import { fanPicture } from "/static/site/pictures.js";
  const fan = fanPicture("TS", "JD", "QC", "KH", "AS");
  fan.style.translate = "-50px -25px";
  document.body.append(fan);
</script>
"""
IMAGES = {
    "icon-192.png": (ICON, 192, 192),
    "icon-512.png": (ICON, 512, 512),
    "preview.png": (PREVIEW, 1200, 630),
}


async def main():
    site = Site()

    async def serve(route):
        path = urlsplit(route.request.url).path
        if asset := site.asset(path):
            await route.fulfill(headers=dict(asset.headers), body=asset.body)
        else:
            await route.fulfill(content_type="text/html", body=HEAD + IMAGES[path[1:]][0])

    async with chromium() as browser:
        page = await browser.new_page(reduced_motion="reduce", color_scheme="light")
        await page.route("**", serve)
        for name, (_, width, height) in IMAGES.items():
            await page.set_viewport_size({"width": width, "height": height})
            await page.goto(f"{ORIGIN}/{name}", wait_until="networkidle")
            await page.screenshot(path=STATIC / "brand" / name)


if __name__ == "__main__":
    asyncio.run(main())
