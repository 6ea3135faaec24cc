import { useLifetime } from "#ui/lifetime.ts";

/** Ways to lay the menu along the bar, from the roomiest. navigation.css has their styles. */
const FITS = ["open", "open wide", "open wide tight"];
const ROOM = "(width >= 48rem) and (height >= 32rem)";

/** Opens the menu along the bar where it fits, which the language and the visitor's links decide. */
export function useFittedBar(header: { current: HTMLElement | null }) {
  useLifetime((signal) => {
    const bar = header.current as HTMLElement;
    const menu = bar.querySelector("nav") as HTMLElement;
    const fits = (way: string) => {
      bar.dataset.fit = way;
      return menu.scrollWidth <= menu.clientWidth;
    };
    const fit = () => {
      if (!matchMedia(ROOM).matches || !FITS.some(fits)) bar.dataset.fit = "closed";
    };
    new MutationObserver(fit).observe(bar, { subtree: true, childList: true, characterData: true });
    new MutationObserver(fit).observe(document.body, { attributeFilter: ["data-layout"] });
    addEventListener("resize", fit, { signal });
    document.fonts.addEventListener("loadingdone", fit, { signal });
    fit();
  });
}
