// What every scene of the big screen shares: its heading, its clock and its announcements.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sleep } from "#connection/timers.ts";
import { useAwake } from "#state/races/awake.ts";
import { useTicks } from "#state/races/ticking.ts";
import { address } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { classes } from "#ui/dom.ts";
import { LiveText } from "#ui/live-text.tsx";
import { Page, siteName } from "#ui/page.tsx";
import { t } from "#words";
import { FitName } from "./fit-name.tsx";
import "./screen.css";

export interface Clock {
  label: string;
  time?: string;
  urgent?: boolean;
}

const ANNOUNCED_MS = 4500;
/** While others wait their turn. */
const HURRIED_MS = 1200;
const TOOLS_MS = 3000;

/** The first is being shown. */
const announcements = signal<ComponentChildren[]>([]);

export async function announce(news: ComponentChildren) {
  announcements.value = [...announcements.peek(), news];
  if (announcements.peek().length > 1) return;
  while (announcements.peek().length) {
    await sleep(HURRIED_MS);
    if (announcements.peek().length === 1) await sleep(ANNOUNCED_MS - HURRIED_MS);
    announcements.value = announcements.peek().slice(1);
  }
}

interface Props {
  title: string;
  terms: string;
  /** Asked several times a second. */
  clock: () => Clock | null;
  /** Buttons, which show only while someone is at the mouse or the keys. */
  tools?: ComponentChildren;
  corner?: ComponentChildren;
  scene: string;
  /** Which race or round the scene is of. When either changes, the children start afresh. */
  subject?: string;
  children: ComponentChildren;
}

/** A whole page. */
export function Screen({ title, terms, clock, tools, corner, scene, subject, children }: Props) {
  const [isTouched, setTouched] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const touch = () => {
    setTouched(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setTouched(false), TOOLS_MS);
  };
  useAwake();
  // At a change of scene, only the last of the queued finishes is announced.
  useLayoutEffect(() => {
    const waiting = announcements.peek();
    announcements.value = waiting.toSpliced(1, waiting.length - 2);
  }, [scene, subject]);
  return (
    <Page title={title} layout="screen">
      <div
        class={classes("felt screen", isTouched && "touched")}
        onPointerMove={touch}
        onPointerDown={touch}
      >
        <header>
          <div>
            <p class="screen-terms">{`${siteName.value} · ${terms}`}</p>
            <h1>
              <FitName name={title} />
            </h1>
            {/* Above a podium, a finish would seem to be a rank. */}
            <div class="screen-news" role="status" hidden={scene === "podium"}>
              {announcements.value.length > 0 && <p>{announcements.value[0]}</p>}
            </div>
          </div>
          <ScreenClock clock={clock} />
          <div class="screen-corner">{corner}</div>
        </header>
        <div class="screen-stage">
          <div key={`${scene} ${subject}`} class="screen-scene" data-scene={scene}>
            {children}
          </div>
        </div>
        <p class="screen-offline">{t`Reconnecting. This screen will catch up by itself.`}</p>
        <div class="screen-tools row">
          {tools}
          {document.fullscreenEnabled && (
            <Button label={t`Full screen`} icon="expand" onClick={toggleFullScreen} />
          )}
          <LinkButton label={t`Leave the big screen`} href={address.value.pathname} />
        </div>
      </div>
    </Page>
  );
}

function ScreenClock({ clock }: Pick<Props, "clock">) {
  useTicks(200);
  const shown = clock();
  if (!shown) return null;
  const { label, time, urgent } = shown;
  return (
    <p
      class={classes("screen-clock numeric", urgent && "urgent", time?.includes(" ") && "wordy")}
      role="timer"
    >
      <span class="screen-clock-label">{label}</span>
      {time && (
        <b>
          <LiveText>{time}</LiveText>
        </b>
      )}
    </p>
  );
}

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
