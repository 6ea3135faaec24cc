// What a member can do about a club, and what an organiser or a moderator can.

import type { ComponentChildren } from "preact";
import { connection } from "#connection/connection.ts";
import type { ClubInfo } from "#messages";
import type { TableKind } from "#state/clubs.ts";
import { isModerator } from "#state/me.ts";
import { navigate } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { confirmDialog } from "#ui/dialog.tsx";
import { Field, Form, Select, Toggle } from "#ui/fields.tsx";
import { Section } from "#ui/section.tsx";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";
import { ChatPanel } from "./chat.tsx";
import { configure, isOwn, NameField, roleIn, showChanged, tableOptions } from "./parts.tsx";

export function Settings({ club }: { club: ClubInfo }) {
  const role = roleIn(club);
  return (
    <div class="stack club-narrow">
      {role === "organiser" ? (
        <Organising club={club} />
      ) : (
        isModerator.value && <Moderating club={club} />
      )}
      {role && <Leaving club={club} />}
    </div>
  );
}

function Organising({ club }: { club: ClubInfo }) {
  const rename = (name: string) =>
    connection.request("club.rename", { club: club.id, name }).then(showChanged);
  const renew = async () => {
    const text = t`The old link and its QR code stop working. Members stay.`;
    if (!(await confirmDialog({ title: t`Renew the link?`, text, confirm: t`Renew` }))) return;
    showChanged(await connection.request("club.renew_link", { club: club.id }));
    toast(t`Invite now gives the new link`);
  };
  return (
    <>
      <Section title={t`The club`} panel>
        <Renaming club={club} rename={rename} />
        <Field
          label={t`The table that leads`}
          help={t`It comes first on this page and in posts. Both have champions.`}
        >
          <Select
            options={tableOptions()}
            value={club.leading as TableKind}
            onChange={(leading) => configure(club, { leading })}
          />
        </Field>
        <Toggle
          label={t`Members only`}
          help={t`Others cannot see this page, even with its address.`}
          checked={club.members_only}
          onChange={(members_only) => configure(club, { members_only })}
        />
        <Action note={t`If the link has reached the wrong people.`}>
          <Button label={t`Renew the link`} onClick={renew} />
        </Action>
      </Section>
      {connection.welcome.value?.features.includes("webhooks") && <ChatPanel club={club} />}
    </>
  );
}

function Moderating({ club }: { club: ClubInfo }) {
  const rename = (name: string) =>
    connection.request("moderation.rename_club", { club: club.id, name });
  const close = async () => {
    if (await confirmClosing())
      await connection.request("moderation.close_club", { club: club.id });
  };
  return (
    <Section title={t`As a moderator`} panel>
      <Renaming club={club} rename={rename} />
      <Action note={t`Both go in the moderators’ log.`}>
        <Button label={t`Close the club`} onClick={close} kind="danger" />
      </Action>
    </Section>
  );
}

const Renaming = ({ club, rename }: { club: ClubInfo; rename(name: string): Promise<unknown> }) => (
  <Form onSubmit={({ name }) => rename(name).then(() => toast(t`The club has its new name`))}>
    <NameField
      label={t({ message: "Name", context: "of a club or tournament" })}
      name={club.name}
      button={<Button label={t`Rename`} />}
    />
  </Form>
);

function Leaving({ club }: { club: ClubInfo }) {
  const end = async (type: "club.leave" | "club.close", isConfirmed: Promise<boolean>) => {
    if (!(await isConfirmed)) return;
    await connection.request(type, { club: club.id });
    navigate("/club", { replace: true });
  };
  const confirmLeaving = () =>
    confirmDialog({
      title: t`Leave the club?`,
      text: leavingText(club),
      confirm: t`Leave`,
      danger: true,
    });
  return (
    <Section title={t`Leaving`} panel>
      <Action note={t`You can come back by the link.`}>
        <Button label={t`Leave the club`} onClick={() => end("club.leave", confirmLeaving())} />
      </Action>
      {roleIn(club) === "organiser" && (
        <Action note={t`This cannot be undone.`}>
          <Button
            label={t`Close the club`}
            kind="danger"
            onClick={() => end("club.close", confirmClosing())}
          />
        </Action>
      )}
    </Section>
  );
}

const confirmClosing = () =>
  confirmDialog({
    title: t`Close the club?`,
    text: t`Its tables and titles go for good, for all members. Their own games stay.`,
    confirm: t`Close for good`,
    danger: true,
  });

function leavingText({ members }: ClubInfo) {
  const others = members.filter((member) => !isOwn(member));
  if (!others.length) return t`You are its last member, so the club closes, with all its tables.`;
  return others.some(({ role }) => role === "organiser")
    ? t`You leave this week’s table. Earlier weeks keep your row.`
    : t`You leave this week’s table. Earlier weeks keep your row. The longest-standing member becomes its organiser.`;
}

const Action = ({ note, children }: { note: string; children: ComponentChildren }) => (
  <div class="row spread club-action">
    <small>{note}</small>
    {children}
  </div>
);
