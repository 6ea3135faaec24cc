// The moderation page: the two queues, the log, and a way to any other game or player.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatNumber } from "#i18n/format.ts";
import type { WaitingCases } from "#messages";
import { asked } from "#state/remote.ts";
import { query, setQuery } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Field, Form } from "#ui/fields.tsx";
import { Page } from "#ui/page.tsx";
import { EmptyState, Loaded } from "#ui/states.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { t } from "#words";
import { CaseCard, openCase } from "./case-card.tsx";
import { LogRow } from "./log.tsx";
import { RULINGS } from "./rulings.tsx";

const PAGE = 20;

export function Desk({ results, players }: WaitingCases) {
  const tabs = [
    {
      value: "results",
      label: t`Results (${{ count: formatNumber(results) }})`,
      content: <Queue of="results" waiting={results} />,
    },
    {
      value: "players",
      label: t`Players (${{ count: formatNumber(players) }})`,
      content: <Queue of="players" waiting={players} />,
    },
    { value: "log", label: t`Log`, content: <Log /> },
  ];
  const find = ({ wanted }: Record<string, string>) =>
    openCase(wanted.match(/\/(?:game|moderation)\/(\w+)/)?.[1], wanted.trim());
  return (
    <Page title={t`Moderation`} class="narrow">
      <h1>{t`Moderation`}</h1>
      <Tabs
        label={t`Moderation`}
        tabs={tabs}
        value={query("tab")}
        onChange={(tab) => setQuery({ tab, from: null })}
      />
      <Form onSubmit={find}>
        <Field
          label={t`Look up a player’s name or a game’s link`}
          button={<Button label={t`Find`} />}
        >
          <input name="wanted" required autocomplete="off" maxLength={200} />
        </Field>
      </Form>
    </Page>
  );
}

const page = () => ({ offset: Math.max(Math.trunc(Number(query("from"))) || 0, 0), limit: PAGE });

function Queue({ of, waiting }: { of: "results" | "players"; waiting: number }) {
  const queue = asked("moderation.queue", { of, ...page() }, { changedBy: RULINGS });
  // A card must not move from under a finger, so new cases wait for the next ruling or tab.
  const isOutdated = queue.value && !queue.value.total !== !waiting;
  useLayoutEffect(() => void (isOutdated && queue.refresh()), [isOutdated]);
  const empty = of === "results" ? t`No result is held or reported` : t`No player is reported`;
  return (
    <Loaded of={queue}>
      {({ cases, total }) => (
        <Paged total={total}>
          {!total && <EmptyState icon="check" title={empty} />}
          {cases.map((found) => (
            <div key={found.result?.game ?? found.player} class="panel">
              <CaseCard found={found} />
            </div>
          ))}
        </Paged>
      )}
    </Loaded>
  );
}

const Log = () => (
  <Loaded of={asked("moderation.log", page(), { changedBy: [...RULINGS, "moderation.waiting"] })}>
    {({ rulings, total }) => (
      <Paged total={total}>
        <div class="panel">
          <ul class="list">
            {rulings.map((ruling) => (
              <LogRow ruling={ruling} />
            ))}
          </ul>
        </div>
      </Paged>
    )}
  </Loaded>
);

/** A list with buttons for its older and newer pages. */
function Paged({ total, children }: { total: number; children: ComponentChildren }) {
  const { offset } = page();
  const turnTo = (from: number) => {
    setQuery({ from: from > 0 ? from : null });
    scrollTo(0, 0);
  };
  const isPastEnd = offset > 0 && offset >= total;
  useLayoutEffect(() => void (isPastEnd && turnTo(total - PAGE)), [isPastEnd]);
  return (
    <div class="stack">
      {children}
      {(total > PAGE || offset > 0) && (
        <div class="row">
          {offset > 0 && <Button label={t`Newer`} onClick={() => turnTo(offset - PAGE)} />}
          {offset + PAGE < total && (
            <Button label={t`Older`} onClick={() => turnTo(offset + PAGE)} />
          )}
        </div>
      )}
    </div>
  );
}
