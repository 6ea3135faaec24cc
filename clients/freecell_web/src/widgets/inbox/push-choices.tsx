import { connection } from "#connection/connection.ts";
import { formatClock } from "#i18n/format.ts";
import type { PushSettings, Requests } from "#messages";
import { obstacle, pushSettings, turnOff, turnOn } from "#state/push.ts";
import { Button } from "#ui/button.tsx";
import { Field, Select, Toggle } from "#ui/fields.tsx";
import { Loaded } from "#ui/states.tsx";
import { toastError } from "#ui/toast.tsx";
import { t } from "#words";

type Kind = Requests["push.choose"]["kinds"][number];

const kindNames = (): Record<Kind, string> => ({
  duels: t`Duels`,
  tournaments: t`A tournament that is about to start`,
  friends: t`Friends’ requests and challenges`,
  clubs: t`Titles, and being overtaken`,
  medals: t`Medals`,
  rulings: t`Rulings and other word from the site`,
});

export function PushChoices() {
  return <Loaded of={pushSettings}>{(settings) => <Choices settings={settings} />}</Loaded>;
}

function Choices({ settings }: { settings: PushSettings }) {
  const { key, subscribed } = settings;
  if (!key) return <p class="muted">{t`This site sends no notifications.`}</p>;
  if (obstacle()) return <p class="muted">{obstacle()}</p>;
  return (
    <div class="stack">
      <p class="muted">{t`They come only while you have this site closed.`}</p>
      {subscribed && <Kinds settings={settings} />}
      <div class="row">
        {subscribed ? (
          <Button label={t`Turn off on this device`} onClick={turnOff} />
        ) : (
          <Button label={t`Turn on for this device`} onClick={() => turnOn(key)} kind="primary" />
        )}
      </div>
    </div>
  );
}

function Kinds({ settings }: { settings: PushSettings }) {
  const chosen = settings.kinds as Kind[];
  const failed = (error: unknown) => {
    toastError(error);
    pushSettings.refresh();
  };
  const choose = (kind: Kind, isOn: boolean) => {
    const kinds = isOn ? [...chosen, kind] : chosen.filter((one) => one !== kind);
    pushSettings.set({ ...settings, kinds });
    connection.request("push.choose", { kinds }).catch(failed);
  };
  const remind = (hour: number | null) => {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    pushSettings.set({ ...settings, reminder_hour: hour });
    connection.request("push.remind", { hour, zone }).catch(failed);
  };
  const hours = Array.from({ length: 24 }, (_, value) => ({
    value,
    label: formatClock(new Date(2027, 0, 1, value).getTime()),
  }));
  return (
    <>
      {(Object.entries(kindNames()) as [Kind, string][]).map(([kind, label]) => (
        <Toggle
          key={kind}
          label={label}
          checked={chosen.includes(kind)}
          onChange={(isOn) => choose(kind, isOn)}
        />
      ))}
      <Field
        label={t`Remind me on days when I have not played`}
        help={t`It stops by itself after a week without an answer.`}
      >
        <Select<number | null>
          options={[{ value: null, label: t`Never` }, ...hours]}
          value={settings.reminder_hour}
          onChange={remind}
        />
      </Field>
    </>
  );
}
