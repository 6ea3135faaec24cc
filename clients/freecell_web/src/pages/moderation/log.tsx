import type { ComponentChildren } from "preact";
import { formatMoment } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { LoggedRuling } from "#messages";
import { Button } from "#ui/button.tsx";
import { Name } from "#ui/name.tsx";
import { Trans, t } from "#words";
import { openCase } from "./case-card.tsx";

export function LogRow({ ruling }: { ruling: LoggedRuling }) {
  const { at_ms, player, name, game, note_text } = ruling;
  return (
    <li>
      <div class="ruling">
        <p>{deed(ruling)}</p>
        <small>
          {formatMoment(at_ms, { dateStyle: "medium", timeStyle: "short" })}
          {note_text && ` · ${say(note_text)}`}
        </small>
      </div>
      {name && <Button label={t`Open`} onClick={() => openCase(game, player ?? "")} size="small" />}
    </li>
  );
}

function deed({ action, name, by, by_name }: LoggedRuling) {
  const named = (known: string | null) =>
    known ? (
      <b>
        <Name>{known}</Name>
      </b>
    ) : (
      t`a deleted player`
    );
  const who = by ? named(by_name) : t`The operator`;
  const whom = named(name);
  const deeds: Record<string, ComponentChildren> = {
    clear: (
      <Trans>
        {who} cleared a result by {whom}
      </Trans>
    ),
    remove: (
      <Trans>
        {who} removed a result by {whom}
      </Trans>
    ),
    ban: (
      <Trans>
        {who} banned {whom}
      </Trans>
    ),
    unban: (
      <Trans>
        {who} lifted the ban on {whom}
      </Trans>
    ),
    rename: (
      <Trans>
        {who} renamed {whom}
      </Trans>
    ),
    dismiss: (
      <Trans>
        {who} closed the reports of {whom}
      </Trans>
    ),
    "rename-club": <Trans>{who} renamed a club</Trans>,
    "close-club": <Trans>{who} closed a club</Trans>,
    link: (
      <Trans>
        {who} made a sign-in link for {whom}
      </Trans>
    ),
    "recovery-code": (
      <Trans>
        {who} made a recovery code for {whom}
      </Trans>
    ),
    "add-moderator": (
      <Trans>
        {who} gave moderation to {whom}
      </Trans>
    ),
    "remove-moderator": (
      <Trans>
        {who} took moderation from {whom}
      </Trans>
    ),
    "add-owner": (
      <Trans>
        {who} made {whom} an owner
      </Trans>
    ),
    "remove-owner": (
      <Trans>
        {who} removed {whom} as an owner
      </Trans>
    ),
    "download-backup": <Trans>{who} downloaded a backup</Trans>,
    delete: (
      <Trans>
        {who} deleted {whom}
      </Trans>
    ),
    "reset-clock": <Trans>{who} reset the clock</Trans>,
  };
  return deeds[action] ?? action;
}
