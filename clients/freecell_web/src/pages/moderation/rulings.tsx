// The buttons with which a moderator rules.

import { connection } from "#connection/connection.ts";
import { isolate } from "#i18n/format.ts";
import type { Case, Requests } from "#messages";
import { Button } from "#ui/button.tsx";
import { openDialog } from "#ui/dialog.tsx";
import { Field } from "#ui/fields.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";

/** What shows a case is read again after any of these. */
export const RULINGS = [
  "moderation.clear",
  "moderation.remove",
  "moderation.ban",
  "moderation.unban",
  "moderation.rename",
  "moderation.dismiss",
] satisfies (keyof Requests)[];

interface ResultProps {
  found: Case;
  size?: "small";
  onRuled?: () => void;
}

export function ResultButtons({ found: { result, waiting, own }, size, onRuled }: ResultProps) {
  if (!result) return null;
  if (own) return <p class="muted">{t`This is your own result, so someone else rules on it.`}</p>;
  const { game, standing } = result;
  const clear = async () => {
    await connection.request("moderation.clear", { game });
    toast(t`The result counts.`);
    onRuled?.();
  };
  const remove = () =>
    askReason(t`Remove this result`, t`Remove`, async (reason) => {
      await connection.request("moderation.remove", { game, reason });
      toast(t`The result is off the boards.`);
      onRuled?.();
    });
  return (
    <>
      {(waiting || standing !== "counted") && (
        <Button label={t`Let it count`} onClick={clear} act="ruling" kind="primary" size={size} />
      )}
      {(waiting || standing !== "removed") && (
        <Button label={t`Remove`} onClick={remove} act="ruling" size={size} />
      )}
    </>
  );
}

export function PlayerButtons({ found }: { found: Case }) {
  const { player, banned, moderator, waiting, result } = found;
  if (moderator)
    return result ? null : <p class="muted">{t`Only the operator can rule on a moderator.`}</p>;
  const name = isolate(found.name);
  const dismiss = async () => {
    await connection.request("moderation.dismiss", { player });
    toast(t`Reports closed.`);
  };
  const unban = async () => {
    await connection.request("moderation.unban", { player });
    toast(t`The ban is lifted.`);
  };
  const ban = () =>
    askReason(t`Ban ${name}`, t`Ban`, async (reason) => {
      await connection.request("moderation.ban", { player, reason });
      toast(t`The player is off the boards.`);
    });
  const rename = async (values: Record<string, string>) => {
    await connection.request("moderation.rename", { player, name: values.name });
    toast(t`Renamed.`);
  };
  const askName = () =>
    void openDialog(() => (
      <FormDialog title={t`Rename ${name}`} confirm={t`Rename`} onSubmit={rename}>
        <Field label={t`New name`} help={t`The log keeps the old.`}>
          <input name="name" autocomplete="off" dir="auto" required />
        </Field>
      </FormDialog>
    ));
  const kind = result ? "quiet" : undefined;
  return (
    <>
      {!result && waiting && (
        <Button label={t`Dismiss`} onClick={dismiss} act="ruling" kind="primary" />
      )}
      <Button label={t`Rename`} onClick={askName} kind={kind} />
      <Button
        label={banned ? t`Lift the ban` : t`Ban`}
        onClick={banned ? unban : ban}
        act="ruling"
        kind={kind}
      />
    </>
  );
}

function askReason(title: string, confirm: string, rule: (reason: string) => Promise<void>) {
  openDialog(() => (
    <FormDialog title={title} confirm={confirm} danger onSubmit={({ reason }) => rule(reason)}>
      <Field label={t`Reason`} help={t`The player is shown it. You can reverse this from the log.`}>
        <input name="reason" autocomplete="off" dir="auto" maxLength={300} />
      </Field>
    </FormDialog>
  ));
}
