import { connection } from "#connection/connection.ts";
import { formatMoment } from "#i18n/format.ts";
import type { Requests, SiteSettings } from "#messages";
import { Button } from "#ui/button.tsx";
import { confirmDialog, openDialog } from "#ui/dialog.tsx";
import { Field, Form, Select } from "#ui/fields.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { Section } from "#ui/section.tsx";
import { toast } from "#ui/toast.tsx";
import { Setting, SettingsPanel } from "#widgets/account/settings-panel.tsx";
import { t } from "#words";

async function change(changes: Requests["admin.change"]) {
  await connection.request("admin.change", changes, { retry: true });
  toast(t`Saved. It applies at once.`);
}

export function Settings({ site, fixed, day_ends_ms }: SiteSettings) {
  const whyFixed = (name: string) =>
    fixed.includes(name) &&
    t`Fixed by ${{ variable: `FREECELL_${name.toUpperCase()}` }} or its flag, where the server is started.`;
  const shown: Record<string, string> = {
    site_name: site.name,
    contact: site.contact ?? "",
    announcement: site.announcement ?? "",
    day_zone: site.day_zone,
  };
  // Only what was edited, so that another owner's change to the rest stands.
  const save = (values: Record<string, string>) =>
    change(
      Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== shown[name])),
    );
  const text = (name: string, label: string, maxLength: number, help?: string) => (
    <Field key={`${name}:${shown[name]}`} label={label} help={whyFixed(name) || help}>
      <input
        name={name}
        defaultValue={shown[name]}
        maxLength={maxLength}
        dir="auto"
        disabled={fixed.includes(name)}
      />
    </Field>
  );
  const zones = [...new Set(["UTC", site.day_zone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const end = formatMoment(day_ends_ms, { weekday: "long", hour: "numeric", minute: "2-digit" });
  return (
    <div class="stack">
      <Section title={t`The site`} panel class="site-settings">
        <Form
          onSubmit={save}
          footer={
            <div class="row">
              <Button label={t`Save`} kind="primary" />
            </div>
          }
        >
          {text("site_name", t`Site name`, 40)}
          {text(
            "contact",
            t`Contact`,
            200,
            t`An email address, a web address or plain words, for the About page.`,
          )}
          {text(
            "announcement",
            t`Announcement`,
            300,
            t`Shown at the top of every page, until a player dismisses it.`,
          )}
          <Field
            key={site.day_zone}
            label={t`Time zone of the day`}
            help={
              whyFixed("day_zone") ||
              t`A new deal comes at its midnight. Today’s ends on ${end}, your time, whatever you choose.`
            }
          >
            <Select
              name="day_zone"
              value={site.day_zone}
              options={zones.map((value) => ({ value, label: value.replaceAll("_", " ") }))}
              disabled={fixed.includes("day_zone")}
            />
          </Field>
        </Form>
      </Section>
      <SettingsPanel title={t`Who may play`}>
        <Setting
          title={site.invite_only ? t`This server is private` : t`This server is public`}
          text={
            whyFixed("invite_only") ||
            (site.invite_only
              ? t`Only those with an invite link can join.`
              : t`Anyone with its address can play.`)
          }
        >
          {!fixed.includes("invite_only") && (
            <Button
              label={site.invite_only ? t`Make it public` : t`Make it private`}
              onClick={site.invite_only ? makePublic : makePrivate}
            />
          )}
        </Setting>
      </SettingsPanel>
    </div>
  );
}

function makePrivate() {
  const choices = [
    { value: "keep", label: t`Those who have finished a game stay` },
    { value: "invite", label: t`They need an invite too` },
  ];
  openDialog(() => (
    <FormDialog
      title={t`Make the server private?`}
      confirm={t`Make it private`}
      onSubmit={({ players }) => change({ invite_only: true, keep_players: players === "keep" })}
    >
      <p>{t`Newcomers will need an invite link, and every member is a friend of every other.`}</p>
      <Field
        label={t`Players who are here already`}
        help={t`Moderators and those who were once members stay in either case.`}
      >
        <Select name="players" options={choices} value="keep" />
      </Field>
    </FormDialog>
  ));
}

async function makePublic() {
  const isSure = await confirmDialog({
    title: t`Make the server public?`,
    text: t`Anyone with its address will be able to play, and to see its players’ names and results.`,
    confirm: t`Make it public`,
  });
  if (isSure) await change({ invite_only: false });
}
