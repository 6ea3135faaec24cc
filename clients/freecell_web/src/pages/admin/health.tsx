import { disconnected, RequestError } from "#connection/errors.ts";
import { loadToken } from "#connection/token.ts";
import { formatMoment, formatNumber } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { Health as Report, Space } from "#messages";
import { me } from "#state/me.ts";
import { asked } from "#state/remote.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { openDialog } from "#ui/dialog.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { Icon } from "#ui/icon.tsx";
import { Loaded } from "#ui/states.tsx";
import { HiddenName, PasswordField } from "#widgets/account/inputs.tsx";
import { Setting, SettingsPanel } from "#widgets/account/settings-panel.tsx";
import { saveFile } from "#widgets/download.ts";
import { plural, t } from "#words";

export const Health = () => (
  <Loaded of={asked("admin.health", {}, { changedBy: ["moderation.waiting", "inbox"] })}>
    {(report) => (
      <div class="stack">
        <Problems {...report} />
        <Facts {...report} />
      </div>
    )}
  </Loaded>
);

function Problems({ problems }: Report) {
  if (!problems.length) {
    return (
      <p class="notice health-line">
        <Icon name="check" />
        {t`Nothing needs your attention.`}
      </p>
    );
  }
  return problems.map(({ kind, message_text }) => (
    <p key={kind} class="notice health-line problem">
      <Icon name="alert" />
      <span>{say(message_text)}</span>
    </p>
  ));
}

function Facts({ waiting, backs_up, last_backup_ms, disk, memory, problems }: Report) {
  const when =
    last_backup_ms && formatMoment(last_backup_ms, { dateStyle: "medium", timeStyle: "short" });
  const none = backs_up ? t`The server has made none yet.` : t`The server makes none by itself.`;
  const isFailing = problems.some(({ kind }) => kind === "posts" || kind === "pushes");
  return (
    <SettingsPanel title={t`How it stands`}>
      <Setting
        title={t`Rulings`}
        text={plural(waiting, {
          0: "Nothing waits.",
          one: "# case waits.",
          other: "# cases wait.",
        })}
      >
        <LinkButton
          label={t`Open the queue`}
          href="/moderation"
          kind={waiting ? "primary" : undefined}
        />
      </Setting>
      <Setting title={t`Backups`} text={when ? t`The last was made on ${when}.` : none}>
        <Button label={t`Download a backup`} icon="download" onClick={askForBackup} />
      </Setting>
      {disk && <Room title={t`Disk`} space={disk} />}
      <Room title={t`Memory`} space={memory} />
      <Setting
        title={t`Chat posts and pushes`}
        text={isFailing ? t`Some have failed.` : t`None has failed lately.`}
      />
    </SettingsPanel>
  );
}

function Room({ title, space }: { title: string; space: Space }) {
  const [free, total] = [space.free_bytes, space.total_bytes].map((bytes) =>
    formatNumber(bytes / 1e9, { style: "unit", unit: "gigabyte", maximumFractionDigits: 1 }),
  );
  return (
    <Setting title={title} text={t`${free} free of ${total}`}>
      <meter
        aria-label={title}
        value={space.total_bytes - space.free_bytes}
        max={space.total_bytes}
      />
    </Setting>
  );
}

function askForBackup() {
  openDialog(() => (
    <FormDialog title={t`Download a backup`} confirm={t`Download`} onSubmit={downloadBackup}>
      <p>{t`It holds all that the server stores, so keep it where nobody else can read it.`}</p>
      <HiddenName name={me.value?.name ?? ""} />
      <PasswordField />
    </FormDialog>
  ));
}

async function downloadBackup({ password }: Record<string, string>) {
  const broken = () => Promise.reject(disconnected());
  const reply = await fetch("/admin/backup", {
    method: "POST",
    headers: { Authorization: `Bearer ${loadToken()}` },
    body: JSON.stringify({ password }),
  }).catch(broken);
  if (!reply.ok) throw new RequestError(await reply.json().catch(broken));
  const name = reply.headers.get("Content-Disposition")?.split('"')[1] ?? "freecell.backup";
  saveFile(name, await reply.blob().catch(broken), "application/octet-stream");
}
