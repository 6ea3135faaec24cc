import { connection } from "#connection/connection.ts";
import type { Requests } from "#messages";
import { Button, type ButtonStyle } from "#ui/button.tsx";
import { openDialog, useCloseDialog } from "#ui/dialog.tsx";
import { Field, type Option, Select } from "#ui/fields.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";

type Reason = NonNullable<Requests["report"]["reason"]>;

/** For someone else's finished game, by its id. */
export function ReportButton({ game }: { game: string }) {
  const reasons: Option<Reason>[] = [
    { value: "solver", label: t`A solver seems to have chosen the moves` },
    { value: "copied", label: t`It copies someone else's game` },
    { value: "second_account", label: t`The player had seen the deal before` },
    { value: "name", label: t`The player's name is offensive` },
    { value: "other", label: t`Something else` },
  ];
  const send = (reason: Reason) => connection.request("report", { game, reason }, { retry: true });
  const ask = () => askWhy(t`Report this game`, reasons, send);
  return <Button label={t`Report`} onClick={ask} kind="quiet" size="small" />;
}

/** For another player, by their id. */
export function ReportPlayerButton({ player, ...style }: { player: string } & ButtonStyle) {
  const reasons: Option<Reason>[] = [
    { value: "name", label: t`Their name is offensive or misleading` },
    { value: "solver", label: t`They seem to use a solver` },
    { value: "copied", label: t`They copy others' games` },
    { value: "second_account", label: t`They have a second account` },
    { value: "other", label: t`Something else` },
  ];
  const send = (reason: Reason) =>
    connection.request("report.player", { player, reason }, { retry: true });
  const closeAround = useCloseDialog();
  const ask = () => {
    closeAround();
    askWhy(t`Report this player`, reasons, send);
  };
  return <Button label={t`Report`} onClick={ask} {...style} />;
}

function askWhy(title: string, reasons: Option<Reason>[], send: (reason: Reason) => unknown) {
  const submit = async ({ reason }: Record<string, string>) => {
    await send(reason as Reason);
    toast(t`Thank you. The report is with whoever runs this server.`);
  };
  openDialog(() => (
    <FormDialog title={title} confirm={t`Send report`} onSubmit={submit}>
      <Field label={t`What is wrong?`} help={t`The player is not told who reported it.`}>
        <Select name="reason" options={reasons} value={reasons[0].value} />
      </Field>
    </FormDialog>
  ));
}
