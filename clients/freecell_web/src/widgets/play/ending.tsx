// The panel that closes a game.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { formatDuration } from "#i18n/format.ts";
import { DECK } from "#rules/cards.ts";
import { playFrom, startAndGo } from "#state/games/play-from.ts";
import { lastSelection } from "#state/games/selection.ts";
import type { Session } from "#state/games/session.ts";
import { dealPath, gauntletNumber, inRace } from "#state/games/titles.ts";
import { asked } from "#state/remote.ts";
import { celebrate } from "#table/celebrate.ts";
import type { Table } from "#table/table.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { plural, t } from "#words";
import { Figure } from "./figure.tsx";
import { parOf } from "./game-facts.tsx";
import { ResultPanels } from "./result-panels.tsx";
import type { Seat } from "./seat.ts";
import "./ending.css";

const DANCE_SEEN_MS = 1800;
const LAST_CLASSIC_DEAL = 32_000;

export function Ending({
  seat,
  table,
  result,
}: {
  seat: Seat;
  table: Table;
  result: ComponentChildren;
}) {
  const { session, status, referee } = seat;
  const { game } = session;
  const { moves, home, terms } = game;
  const won = game.status === "won";
  const racing = inRace(game);
  const headings: Record<string, string> = {
    // In a race, bringing every card home is not yet winning.
    won: racing ? t`You finished` : t`You won`,
    resigned: t`You gave up`,
  };
  const heading =
    referee?.forcedEnd(session)?.heading ?? headings[game.status] ?? t`This game ended unfinished`;
  const par = won ? parOf(game) : undefined;
  useEffect(() => {
    const time = formatDuration(game.elapsed_ms);
    status.announce(
      plural(moves, {
        one: `${heading}: # move in ${time}.`,
        other: `${heading}: # moves in ${time}.`,
      }),
    );
  }, []);

  const offline =
    connection.status.value === "online"
      ? t`Played offline, so unranked.`
      : t`Played offline, so unranked. It joins your profile once you are online.`;
  return (
    <EndingPanel heading={heading} table={table} won={won}>
      <dl class="ending-figures numeric">
        <Figure
          label={t`Time`}
          value={formatDuration(game.elapsed_ms, { tenths: won })}
          class="pressure"
        />
        <Figure label={t`Moves`} value={moves} />
        {!won && (
          <Figure
            label={t({ message: "Home", context: "cards on the foundations" })}
            value={t`${home} of ${{ total: DECK.length }}`}
          />
        )}
        {!!par?.par && <Figure label={t`Par`} value={par.par} class="pressure" />}
      </dl>
      {par?.shortest && <p class="muted pressure">{t`Par is the shortest possible win.`}</p>}
      {won && !game.ranked && !racing && (
        <p class="muted">{terms.offline ? offline : t`This game was unranked.`}</p>
      )}
      <div class="ending-more">
        {result}
        <ResultPanels game={game} />
      </div>
      {!racing && !gauntletNumber(game) && <NextSteps session={session} />}
    </EndingPanel>
  );
}

function NextSteps({ session }: { session: Session }) {
  const { id, status, variant, cells, deal, day, moves } = session.game;
  const won = status === "won";
  const numbered = day ? null : deal;
  const isClassic = numbered && numbered <= LAST_CLASSIC_DEAL && cells === null;
  const next = won && isClassic && nextOnJourney(variant, numbered);
  const again = numbered && dealPath(variant, numbered, { cells });
  const retry = () =>
    day ? startAndGo({ variant, daily: true, day }) : playFrom(session.played.start);
  return (
    <div class="row">
      {!won && again && <LinkButton label={t`Try again`} href={again} kind="gold" />}
      {!won && !again && <Button label={t`Try again`} onClick={retry} kind="gold" />}
      <LinkButton
        label={t`New deal`}
        href={dealPath(variant, null, { ...lastSelection.value, cells })}
        kind={won ? "gold" : undefined}
      />
      {next && <LinkButton label={t`Next deal`} href={dealPath(variant, next)} />}
      {won && again && <LinkButton label={t`Play again`} href={again} />}
      {moves > 0 && <LinkButton label={t`Review`} href={`/game/${id}?review`} />}
    </div>
  );
}

/** The next classic deal that is still to be won. Until the server says, the next by number. */
function nextOnJourney(variant: string, after: number) {
  const journey = asked("journey", { variant, after, map: false }).value;
  return journey ? journey.next : (after % LAST_CLASSIC_DEAL) + 1;
}

interface PanelProps {
  heading: string;
  table: Table;
  won: boolean;
  children: ComponentChildren;
}

/** It lies over the table, in a `Frame`. */
export function EndingPanel({ heading, table, won, children }: PanelProps) {
  const element = useRef<HTMLElement>(null);
  useLifetime((signal) => {
    const panel = element.current as HTMLElement;
    // The panel takes the focus, not a button of it: a spare Enter after the last move does nothing.
    if (!document.querySelector("dialog[open]")) panel.focus({ preventScroll: true });
    bringIn(panel, table, won, signal);
  });
  return (
    <section ref={element} class="ending" tabIndex={-1} aria-label={t`Result`}>
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

/** After a win the panel waits for the cards to fly home and dance, unless a tap or Esc calls it. */
async function bringIn(panel: HTMLElement, table: Table, won: boolean, signal: AbortSignal) {
  // A game that was over when the page opened has nothing more to show.
  if (!table.pace || !table.hasMoved) return;
  const entrance = panel.animate(
    { transform: ["scale(0)", "none"] },
    {
      duration: 250 * table.pace,
      delay: won ? DANCE_SEEN_MS * table.pace : 0,
      easing: "ease-out",
      fill: "backwards",
    },
  );
  if (!won) return;
  entrance.pause();
  await celebrate(table);
  entrance.play();
  const hurry = () => entrance.finish();
  addEventListener("pointerdown", hurry, { signal });
  addEventListener("keydown", ({ key }) => ["Escape", "Tab"].includes(key) && hurry(), { signal });
}
