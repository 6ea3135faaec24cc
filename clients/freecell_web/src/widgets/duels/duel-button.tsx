import { useMemo, useState } from "preact/hooks";
import { connection, requestKey } from "#connection/connection.ts";
import { isolate } from "#i18n/format.ts";
import type { TournamentSnapshot } from "#messages";
import { dealCount, tournamentPath } from "#state/tournaments/words.ts";
import { variantOptions } from "#state/variants.ts";
import { navigate } from "#ui/address.ts";
import { Button, type ButtonStyle } from "#ui/button.tsx";
import { openDialog } from "#ui/dialog.tsx";
import { Field, Segmented, Select } from "#ui/fields.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { t } from "#words";

interface Props {
  /** A friend or a clubmate, online or not. */
  player: { id: string; name: string };
  variant?: string;
}

const visit = ({ tournament }: TournamentSnapshot) => navigate(tournamentPath(tournament.id));

export function DuelButton({ player, variant, ...style }: Props & ButtonStyle) {
  const name = isolate(player.name);
  const open = () => void openDialog(() => <NewDuel player={player} variant={variant} />);
  return (
    <Button
      label={t({ message: "Duel", context: "verb" })}
      aria-label={t`Duel ${name}`}
      size="small"
      onClick={open}
      {...style}
    />
  );
}

export function RematchButton({ duel, ...style }: { duel: string } & ButtonStyle) {
  const rematch = async () =>
    visit(await connection.request("duel.rematch", { tournament: duel }, { retry: true }));
  return <Button label={t`Rematch`} act={`rematch:${duel}`} onClick={rematch} {...style} />;
}

function NewDuel({ player, variant: usual = "freecell" }: Props) {
  const [deals, setDeals] = useState(3);
  const [variant, setVariant] = useState(usual);
  const key = useMemo(requestKey, []);
  const fields = { format: "anytime", against: player.id, deals, variant, key } as const;
  const send = async () =>
    visit(await connection.request("tournament.create", fields, { retry: true }));
  const name = isolate(player.name);
  const lengths = [1, 3, 5].map((value) => ({ value, label: dealCount(value) }));
  return (
    <FormDialog title={t`A duel with ${name}`} confirm={t`Send the challenge`} onSubmit={send}>
      <p>{t`You both play the same fresh deals, each in your own time, within three days.`}</p>
      <Segmented label={t`Deals`} options={lengths} value={deals} onChange={setDeals} />
      <Field label={t`Game`}>
        <Select options={variantOptions()} value={variant} onChange={setVariant} />
      </Field>
    </FormDialog>
  );
}
