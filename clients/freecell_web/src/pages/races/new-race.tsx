import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { connection, requestKey } from "#connection/connection.ts";
import type { ShowCards } from "#messages";
import { parseDeal } from "#state/games/deals.ts";
import type { Selection } from "#state/games/selection.ts";
import { audienceInWords, audiences, timeLimits } from "#state/races/words.ts";
import { navigate } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Field, Form, Segmented, Select } from "#ui/fields.tsx";
import { GameSelector } from "#widgets/game-selector.tsx";
import { t } from "#words";

type Audience = ShowCards["audience"];
type Source = "secret" | "deal" | "daily";

const OFFERS: Record<Source, ("grade" | "cells")[]> = {
  secret: ["grade", "cells"],
  deal: ["cells"],
  daily: [],
};

export function NewRace({ selection }: { selection: Signal<Selection> }) {
  const [source, setSource] = useState<Source>("secret");
  const [audience, setAudience] = useState<Audience>("friends");
  const [limit, setLimit] = useState(15 * 60_000);
  const sources = [
    { value: "secret", label: t`Fresh` },
    { value: "deal", label: t`Numbered` },
    { value: "daily", label: t`Daily` },
  ] as const;
  const about = {
    secret: t`A deal of the chosen grade that nobody has seen, and that can be won.`,
    deal: t`Whatever its grade. The others learn its number at the start.`,
    daily: t`Today’s deal with all the cells, as each racer’s ranked attempt. Only those who have not seen it can join.`,
  };

  async function create(values: Record<string, string>) {
    const { variant, grade, cells } = selection.value;
    const fields = {
      variant,
      grade: source === "secret" ? grade : null,
      cells: source === "daily" ? null : cells,
      deal: source === "deal" ? parseDeal(values.deal) : null,
      daily: source === "daily",
      limit_ms: limit,
      audience,
      key: requestKey(),
    };
    const { race } = await connection.request("race.create", fields, { retry: true });
    navigate(`/race/${race.id}`);
  }

  return (
    <Form onSubmit={create}>
      <Segmented<Source> label={t`Deal`} options={sources} value={source} onChange={setSource} />
      <p class="muted">{about[source]}</p>
      {source === "deal" && (
        <Field label={t`Deal number`}>
          <input name="deal" inputMode="numeric" autoComplete="off" />
        </Field>
      )}
      {source !== "daily" && (
        <>
          <GameSelector selection={selection} offers={OFFERS[source]} withoutGame />
          <Field label={t`Time limit`}>
            <Select options={timeLimits()} value={limit} onChange={setLimit} />
          </Field>
        </>
      )}
      <AudienceChoice value={audience} onChange={setAudience} />
      <Button label={t`Create a race`} kind="primary" icon="flag" />
    </Form>
  );
}

export function AudienceChoice(props: {
  value: string;
  onChange: (audience: Audience) => unknown;
}) {
  const label = t`Who sees the cards`;
  return (
    <div class="field">
      <span class="race-choice-label">{label}</span>
      <Segmented
        label={label}
        options={audiences()}
        value={props.value as Audience}
        onChange={props.onChange}
      />
      <small>{audienceInWords(props.value)}</small>
    </div>
  );
}
