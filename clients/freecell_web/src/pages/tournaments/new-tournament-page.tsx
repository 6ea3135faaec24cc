import { useMemo, useState } from "preact/hooks";
import { connection, requestKey } from "#connection/connection.ts";
import { timeLimits } from "#state/races/words.ts";
import { tournamentPath } from "#state/tournaments/words.ts";
import { navigate, query } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Field, Form, Segmented, Select, Toggle } from "#ui/fields.tsx";
import { Page } from "#ui/page.tsx";
import { GameSelector, useSelection } from "#widgets/game-selector.tsx";
import { t } from "#words";
import "./tournament.css";

const HOUR_MS = 3_600_000;

/** `?club=ID` makes it a club's, and `&weekly` one that repeats. */
export default function NewTournamentPage() {
  const club = query("club");
  const [format, setFormat] = useState<"live" | "anytime">("live");
  const [chosen, setChosen] = useState({
    isSet: false,
    public: false,
    weekly: !!club && query("weekly") !== null,
    open_boards: true,
    plays: true,
  });
  const selection = useSelection({ variant: query("variant") });
  const key = useMemo(requestKey, []);
  const nextHour = useMemo(() => new Date(connection.now() + HOUR_MS).setMinutes(0, 0, 0), []);
  const isLive = format === "live";
  const mustBeSet = chosen.weekly && isLive;
  const choice = (name: keyof typeof chosen) => ({
    checked: chosen[name],
    onChange: (isOn: boolean) => setChosen({ ...chosen, [name]: isOn }),
  });

  async function create({ name, deals, limit, starts, ends }: Record<string, string>) {
    const fields = {
      format,
      deals: Number(deals),
      name: name.trim() || null,
      ...selection.value,
      club,
      public: chosen.public,
      starts_ms: starts ? new Date(starts).getTime() : null,
      ends_ms: ends ? new Date(ends).getTime() : null,
      limit_ms: limit ? Number(limit) : undefined,
      open_boards: chosen.open_boards,
      weekly: chosen.weekly,
      zone: chosen.weekly ? Intl.DateTimeFormat().resolvedOptions().timeZone : null,
      key,
    };
    const options = { retry: true };
    const { id } = (await connection.request("tournament.create", fields, options)).tournament;
    if (chosen.plays) await connection.request("tournament.join", { tournament: id }, options);
    navigate(tournamentPath(id), { replace: true });
  }

  const formats = [
    { value: "live", label: t({ message: "Live", context: "format" }) },
    { value: "anytime", label: t`Any time` },
  ] as const;
  const submit = <Button label={t`Create the tournament`} kind="primary" icon="trophy" />;
  return (
    <Page title={t`New tournament`} class="narrow">
      <h1>{club ? t`New club tournament` : t`New tournament`}</h1>
      <Form class="panel" onSubmit={create} footer={submit}>
        <Segmented label={t`Format`} options={formats} value={format} onChange={setFormat} />
        <p class="muted">
          {isLive
            ? t`Up to 100 play together. Each deal is a race, and the next follows by itself.`
            : t`Up to 1,000 play when it suits them: each deal once, in order.`}
        </p>
        <Field label={t({ message: "Name", context: "of a club or tournament" })}>
          <input name="name" maxLength={40} autocomplete="off" placeholder={t`Friday cup`} />
        </Field>
        <GameSelector selection={selection} />
        <div class="tournament-fields">
          <Field label={t`Deals`}>
            <input name="deals" type="number" min={1} max={20} defaultValue="5" required />
          </Field>
          {isLive && (
            <Field label={t`Each round`}>
              <Select name="limit" options={timeLimits()} value={10 * 60_000} />
            </Field>
          )}
        </div>
        {club && (
          <Toggle
            label={t`Repeat every week`}
            help={t`For organisers. Cancelling one ends the series.`}
            {...choice("weekly")}
          />
        )}
        {!mustBeSet && (
          <Toggle
            label={t`Start at a set time`}
            help={t`Otherwise live waits for you, and any time opens at once.`}
            {...choice("isSet")}
          />
        )}
        {(chosen.isSet || mustBeSet) && (
          <TimeField label={t`Starts, in your time`} name="starts" ms={nextHour} />
        )}
        {!isLive && (
          <TimeField label={t`Closes, in your time`} name="ends" ms={nextHour + 24 * HOUR_MS} />
        )}
        {!club && (
          <Toggle
            label={t`List it publicly`}
            help={t`Otherwise it is for those who have its link.`}
            {...choice("public")}
          />
        )}
        {isLive && (
          <Toggle
            label={t`Watchers see the cards`}
            help={t`The big screen needs this for its boards. An entrant could then look in a second window.`}
            {...choice("open_boards")}
          />
        )}
        <Toggle label={t`I play too`} {...choice("plays")} />
      </Form>
    </Page>
  );
}

function TimeField({ label, name, ms }: { label: string; name: string; ms: number }) {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000);
  const first = local.toISOString().slice(0, "YYYY-MM-DDTHH:MM".length);
  return (
    <Field label={label}>
      <input type="datetime-local" name={name} defaultValue={first} required />
    </Field>
  );
}
