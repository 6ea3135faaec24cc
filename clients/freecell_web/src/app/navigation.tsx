import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { formatNumber } from "#i18n/format.ts";
import { loadAllWords } from "#i18n/language.ts";
import { isOwner, waitingCases } from "#state/account.ts";
import { anyLive } from "#state/live.ts";
import { isModerator, me } from "#state/me.ts";
import { address, visit } from "#ui/address.ts";
import { Icon, type IconName } from "#ui/icon.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Name } from "#ui/name.tsx";
import { siteName } from "#ui/page.tsx";
import { theme } from "#ui/theme.ts";
import { toastError } from "#ui/toast.tsx";
import { Bell } from "#widgets/inbox/bell.tsx";
import { plural, t } from "#words";
import { useFittedBar } from "./fit-bar.ts";
import "./navigation.css";

const isMenuOpen = signal(false);
visit.subscribe(() => {
  isMenuOpen.value = false;
});

export function Navigation() {
  const header = useRef<HTMLElement>(null);
  useFittedBar(header);
  const site = siteName.value;
  const lastWord = site.lastIndexOf(" ") + 1;
  return (
    <header ref={header} class="site-bar">
      <a class="skip-link" href="#main">{t`Skip to the page`}</a>
      <a class="brand" href="/" aria-label={t`${site}, home`}>
        <img src={`${import.meta.env.BASE_URL}brand/icon.svg`} alt="" width="30" height="30" />
        <span translate={false} dir="auto">
          {site.slice(0, lastWord)}
          <b>{site.slice(lastWord)}</b>
        </span>
      </a>
      <LinkNotice />
      <Bell />
      <MenuButton />
      <nav id="site-menu" aria-label={t`Site`}>
        <MenuLink href="/daily" icon="calendar" label={t`Daily`} />
        <MenuLink href="/play" icon="cards" label={t`Play`} />
        <MenuLink href="/puzzle" icon="puzzle" label={t`Puzzles`} />
        <MenuLink href="/race" icon="flag" label={t`Race`} />
        {anyLive.value?.playing && <MenuLink href="/watch" icon="eye" label={t`Watch`} />}
        <MenuLink href="/club" icon="club" label={t`Clubs`} />
        <MenuLink href="/leaderboard" icon="trophy" label={t`Leaderboard`} />
        <MenuLink href="/friends" icon="friends" label={t`Friends`} />
        <MenuLink href="/rules" icon="book" label={t`Rules`} />
        {isModerator.value && <ModerationLink />}
        {isOwner.value && <MenuLink href="/admin" icon="settings" label={t`Server`} />}
        <LanguageButton />
        <ThemeButton />
        <MenuLink href="/account" icon="user" class="account-link">
          {me.value ? <Name>{me.value.name}</Name> : <bdi>{t`Account`}</bdi>}
        </MenuLink>
      </nav>
    </header>
  );
}

interface MenuLinkProps {
  href: string;
  icon: IconName;
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

function MenuLink({ href, icon, label, children, ...others }: MenuLinkProps) {
  const isCurrent = `${address.value.pathname}/`.startsWith(`${href}/`);
  return (
    <a href={href} aria-current={isCurrent ? "page" : undefined} {...others}>
      <Icon name={icon} />
      {label}
      {children}
    </a>
  );
}

function ModerationLink() {
  const waiting = waitingCases.value;
  const count = waiting ? waiting.results + waiting.players : 0;
  return (
    <MenuLink href="/moderation" icon="eye" label={t`Moderation`} class="moderation-link">
      {count > 0 && (
        <span class="waiting">
          <span aria-hidden="true">{formatNumber(count)}</span>
          <span class="visually-hidden">
            {" "}
            {plural(count, { one: "# waiting", other: "# waiting" })}
          </span>
        </span>
      )}
    </MenuLink>
  );
}

/** Opens the menu wherever the bar is too small to show it. */
function MenuButton() {
  const button = useRef<HTMLButtonElement>(null);
  useLifetime((signal) => {
    const closeIfOutside = ({ target }: Event) => {
      if (!(target as Element).closest?.(".menu-button, #site-menu")) isMenuOpen.value = false;
    };
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      if (key !== "Escape" || !isMenuOpen.value) return;
      isMenuOpen.value = false;
      button.current?.focus();
    };
    addEventListener("pointerdown", closeIfOutside, { signal });
    addEventListener("focusin", closeIfOutside, { signal });
    addEventListener("keydown", closeOnEscape, { signal });
  });
  return (
    <button
      ref={button}
      type="button"
      class="menu-button"
      aria-label={t`Menu`}
      aria-controls="site-menu"
      aria-expanded={isMenuOpen.value}
      onClick={() => (isMenuOpen.value = !isMenuOpen.value)}
    >
      <Icon name="menu" />
    </button>
  );
}

function LanguageButton() {
  const open = async () => {
    const [dialog] = await Promise.all([import("./language-dialog.tsx"), loadAllWords()]);
    isMenuOpen.value = false;
    dialog.openLanguageDialog();
  };
  return (
    <button
      type="button"
      class="language-button"
      title={t`Language`}
      onClick={() => open().catch(toastError)}
    >
      <Icon name="globe" />
      <span>{t`Language`}</span>
    </button>
  );
}

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = signal(systemDark.matches ? "dark" : "light");
systemDark.onchange = () => {
  systemTheme.value = systemDark.matches ? "dark" : "light";
};

function ThemeButton() {
  const isDark = (theme.value === "system" ? systemTheme.value : theme.value) === "dark";
  const other = isDark ? "light" : "dark";
  const label = isDark ? t`Light theme` : t`Dark theme`;
  const change = () => {
    theme.value = other === systemTheme.value ? "system" : other;
  };
  return (
    <button type="button" class="theme-button" title={label} onClick={change}>
      <Icon name={isDark ? "sun" : "moon"} />
      <span>{label}</span>
    </button>
  );
}

function LinkNotice() {
  return (
    <p class="link-notice" role="status">
      {connection.status.value === "offline" && (
        <>
          <Icon name="offline" />
          <span>{t`Reconnecting…`}</span>
        </>
      )}
    </p>
  );
}
