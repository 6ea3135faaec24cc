// A profile's lists, which grow on request: finished games, and bests on numbered deals.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatAgo, formatDuration, ordinal, parseWhole } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { GameInfo, PastGame } from "#messages";
import { MAX_DEAL } from "#rules/variants.ts";
import { boardPath } from "#state/boards.ts";
import { now } from "#state/clock.ts";
import { dealPath, gameTitle, inRace } from "#state/games/titles.ts";
import { pastGames, type Subject, wonDeals } from "#state/profile.ts";
import type { Remote } from "#state/remote.ts";
import { query, setQuery } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { DataTable } from "#ui/data-table.tsx";
import { classes } from "#ui/dom.ts";
import { Segmented } from "#ui/fields.tsx";
import { Loaded } from "#ui/states.tsx";
import { plural, t } from "#words";
import { movesLink, timeLink } from "./figures.tsx";

const FILTERS = ["won", "lost", "unwon"] as const;

export function PastGames({ subject, isOwn }: { subject: Subject; isOwn: boolean }) {
  const result = FILTERS.find((one) => one === query("result")) ?? null;
  const options = [
    { value: null, label: t`All` },
    { value: "won", label: t({ message: "Won", context: "which games" }) },
    { value: "lost", label: t({ message: "Lost", context: "which games" }) },
    { value: "unwon", label: t`Unwon` },
  ];
  return (
    <>
      <Segmented
        label={t`Result`}
        options={options}
        value={result}
        onChange={(result) => setQuery({ result })}
      />
      {result === "unwon" && <p class="muted">{t`Deals that were lost, and never won.`}</p>}
      <Growing key={result} pageAt={(before?: string) => pastGames({ ...subject, result, before })}>
        {(pages) => {
          const games = pages.flatMap((page) => page.games);
          if (!games.length) return <p class="muted">{t`No games to show.`}</p>;
          return (
            <ul class="list profile-games">
              {games.map((past) => (
                <GameLine
                  key={past.game.id}
                  past={past}
                  action={result === "unwon" && retry(past.game, isOwn)}
                />
              ))}
            </ul>
          );
        }}
      </Growing>
    </>
  );
}

/** Nothing while the deal's number is still secret. */
function retry({ variant, cells, deal, day }: GameInfo, isOwn: boolean) {
  const daily = day && `/daily?${new URLSearchParams({ variant, day })}`;
  const path = daily || (deal && dealPath(variant, deal, { cells }));
  return path && <LinkButton label={isOwn ? t`Try again` : t`Try it`} href={path} size="small" />;
}

export function WonDeals({ subject }: { subject: Subject }) {
  const [first, setFirst] = useState(1);
  const { variant, cells } = subject;
  const find = (typed: string) => setFirst(Math.min(parseWhole(typed) || 1, MAX_DEAL));
  const dealLink = ({ deal }: { deal: number }) => (
    <a href={boardPath({ board: "deal", variant, cells, deal })}>{deal}</a>
  );
  return (
    <section class="stack panel profile-deals">
      <div class="row spread">
        <h2>{t`Deals won`}</h2>
        <input
          inputMode="numeric"
          placeholder={t`Find a deal`}
          aria-label={t`Find a deal`}
          onInput={(event) => find(event.currentTarget.value)}
        />
      </div>
      <Growing
        key={first}
        pageAt={(from_deal: number = first) => wonDeals({ ...subject, from_deal })}
      >
        {(pages) => {
          const rows = pages.flatMap((page) => page.deals);
          if (!rows.length)
            return <p class="muted">{t`No ranked wins on numbered deals to show.`}</p>;
          return (
            <DataTable
              label={t`Bests by deal`}
              rows={rows}
              columns={[
                { label: t`Deal`, cell: dealLink },
                { label: t`Best time`, numeric: true, cell: (row) => timeLink(row.best_time) },
                {
                  label: t`Fewest moves`,
                  numeric: true,
                  cell: (row) => movesLink(row.fewest_moves),
                },
              ]}
            />
          );
        }}
      </Growing>
    </section>
  );
}

/** Pages that each name the next, with a button for one more. */
function Growing<Cursor, Page extends { next: Cursor | null }>(props: {
  pageAt: (cursor?: Cursor) => Remote<Page>;
  children: (pages: Page[]) => ComponentChildren;
}) {
  const [wanted, setWanted] = useState(1);
  const pages: Page[] = [];
  let page = props.pageAt();
  for (let read = page.value; read; read = page.value) {
    pages.push(read);
    if (read.next === null || pages.length === wanted) break;
    page = props.pageAt(read.next);
  }
  return (
    <div class="stack">
      {pages.length > 0 && props.children(pages)}
      <Loaded of={page}>
        {({ next }) =>
          next !== null && (
            <Button label={t`Show more`} onClick={() => setWanted(wanted + 1)} size="small" />
          )
        }
      </Loaded>
    </div>
  );
}

/** How a game ended, and the badge's tone. */
function verdict({
  game,
  standing,
  place: rank,
  of: total,
}: PastGame): [string, (string | false)?] {
  const isWon = game.status === "won";
  if (standing === "held") return [t`Held`];
  if (standing === "removed") return [t({ message: "Removed", context: "a result" }), "bad"];
  if (rank && total && total > 1)
    return [t`${{ place: ordinal(rank) }} of ${total}`, isWon && rank === 1 && "good"];
  if (isWon && inRace(game)) return [t`Finished`];
  if (game.terms.offline) return [isWon ? t`Won offline` : t`Gave up offline`];
  if (isWon) return game.ranked ? [t`Won`, "good"] : [t`Won, unranked`];
  if (game.timed_out) return [t`Dropped out`];
  return [game.status === "resigned" ? t`Gave up` : t`Expired`];
}

/** `action` stands in place of the result. */
function GameLine({ past, action }: { past: PastGame; action: ComponentChildren }) {
  const { game, reason_text } = past;
  const [label, tone] = verdict(past);
  const [time, moves, home] = [formatDuration(game.elapsed_ms), game.moves, game.home];
  const score =
    game.status === "won"
      ? t`${time}, ${plural(moves, { one: "# move", other: "# moves" })}`
      : t`${home} of 52 home`;
  return (
    <li>
      <div>
        <a href={`/game/${game.id}`}>{gameTitle(game)}</a>
        <small>
          <Ago ms={past.finished_ms} />
        </small>
        {reason_text && <small>{say(reason_text)}</small>}
        {game.timed_out && <small>{t`Offline for too long`}</small>}
      </div>
      {action || (
        <div>
          <span class={classes("badge", tone)}>{label}</span>
          <small class="numeric">{score}</small>
        </div>
      )}
    </li>
  );
}

const Ago = ({ ms }: { ms: number }) => (
  <time dateTime={new Date(ms).toISOString()}>{formatAgo(ms, now())}</time>
);
