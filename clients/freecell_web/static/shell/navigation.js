import { connection } from "../connection/connection.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { useStyles } from "../ui/styles.js";
import { onLeave, onNavigate, SITE_NAME } from "./router.js";
import { theme } from "./theme.js";

useStyles(import.meta.url, "./navigation.css");

/** @type {{href: string, label: string, icon: import("../ui/icons.js").IconName}[]} */
const SECTIONS = [
  { href: "/daily", label: "Daily", icon: "calendar" },
  { href: "/play", label: "Play", icon: "cards" },
  { href: "/race", label: "Race", icon: "flag" },
  { href: "/club", label: "Clubs", icon: "club" },
  { href: "/leaderboard", label: "Leaderboard", icon: "trophy" },
  { href: "/friends", label: "Friends", icon: "friends" },
  { href: "/rules", label: "Rules", icon: "book" },
];

export function mountNavigation() {
  const links = SECTIONS.map((section) =>
    h("a", { href: section.href }, icon(section.icon), section.label),
  );
  const account = accountLink();
  const menu = h("nav", { id: "site-menu", "aria-label": "Site" }, links, themeButton(), account);
  const header = h(
    "header",
    { class: "site-bar" },
    h("a", { class: "skip-link", href: "#main" }, "Skip to the page"),
    brand(),
    linkNotice(),
    menuButton(menu),
    menu,
  );
  onNavigate(() => {
    for (const link of [...links, account]) {
      const isCurrent = `${location.pathname}/`.startsWith(`${link.pathname}/`);
      link.ariaCurrent = isCurrent ? "page" : null;
    }
  });
  document.body.prepend(header);
}

/** Marks a section, and the menu that may hide it, with how much waits there. @param {string} href @param {number} count */
export function showWaiting(href, count) {
  const link = /** @type {HTMLElement} */ (document.querySelector(`#site-menu > [href="${href}"]`));
  link.querySelector(".waiting")?.remove();
  const unseen = h("span", { class: "visually-hidden" }, " waiting");
  if (count) link.append(h("span", { class: "waiting" }, count, unseen));
}

function brand() {
  const src = new URL("../brand/icon.svg", import.meta.url).href;
  const lastWord = SITE_NAME.lastIndexOf(" ") + 1;
  return h(
    "a",
    { class: "brand", href: "/", "aria-label": `${SITE_NAME}, home` },
    h("img", { src, alt: "", width: 30, height: 30 }),
    h("span", null, SITE_NAME.slice(0, lastWord), h("b", null, SITE_NAME.slice(lastWord))),
  );
}

/** Opens the menu wherever the bar is too small to show it. @param {HTMLElement} menu */
function menuButton(menu) {
  const button = h(
    "button",
    { class: "menu-button", "aria-label": "Menu", "aria-controls": menu.id },
    icon("menu"),
  );
  const isOpen = () => button.ariaExpanded === "true";
  const close = () => button.setAttribute("aria-expanded", "false");
  button.onclick = () => button.setAttribute("aria-expanded", String(!isOpen()));
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => {
      const path = event.composedPath();
      if (isOpen() && !path.includes(menu) && !path.includes(button)) close();
    });
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    close();
    button.focus();
  });
  onLeave(close);
  return button;
}

function themeButton() {
  const button = h("button", { class: "theme-button" });
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (systemDark.matches ? "dark" : "light");
  const otherTheme = () =>
    (theme.get() === "system" ? systemTheme() : theme.get()) === "dark" ? "light" : "dark";
  const render = () => {
    const isToDark = otherTheme() === "dark";
    button.title = isToDark ? "Dark theme" : "Light theme";
    button.replaceChildren(icon(isToDark ? "moon" : "sun"), h("span", null, button.title));
  };
  button.onclick = () => theme.set(otherTheme() === systemTheme() ? "system" : otherTheme());
  systemDark.onchange = render;
  theme.watch(render);
  return button;
}

function accountLink() {
  const name = h("bdi", null, "Account");
  connection.onPlayer((player) => {
    name.textContent = player.name;
  });
  return h("a", { class: "account-link", href: "/account" }, icon("user"), name);
}

function linkNotice() {
  const notice = h("p", { class: "link-notice", role: "status" });
  connection.onStatus((status) => {
    document.body.dataset.connection = status;
    const isAway = status === "offline";
    notice.replaceChildren(...(isAway ? [icon("offline"), h("span", null, "Reconnecting…")] : []));
  });
  return notice;
}
