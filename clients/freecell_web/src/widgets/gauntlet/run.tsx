// What the gauntlet's page and the end of one of its games have in common.

import { connection, requestKey } from "#connection/connection.ts";
import type { GameInfo, Gauntlet } from "#messages";
import { RULINGS } from "#state/boards.ts";
import { dealPath } from "#state/games/titles.ts";
import { asked } from "#state/remote.ts";
import { navigate } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { plural, t } from "#words";
import "./gauntlet.css";

/** It always names the game, so that a reload finds the run whatever was chosen last. */
export const gauntletPath = (variant: string) => `/gauntlet?variant=${variant}`;

export const gauntlet = (variant: string) =>
  asked("gauntlet", { variant }, { changedBy: [...RULINGS] });

export function DealButton(props: { label: string; variant: string; shown: Gauntlet }) {
  const { label, variant, shown } = props;
  async function deal() {
    // If another tab has moved on, this button's words no longer hold: show how things stand.
    const { number } = await connection.request("gauntlet", { variant }, { retry: true });
    if (number === shown.number) {
      const fields = { variant, gauntlet: true, key: requestKey() };
      await connection.request("start", fields, { retry: true });
    }
    await gauntlet(variant).refresh();
    navigate(gauntletPath(variant));
  }
  return <Button label={label} onClick={deal} kind="gold" icon="play" />;
}

export function NextDealGrade({ of: { number, grade, held } }: { of: Gauntlet }) {
  const next = [
    number === 1 ? t`The first deal is graded very easy.` : t`The next deal is graded very easy.`,
    t`The next deal is graded easy.`,
    t`The next deal is graded medium.`,
    t`The next deal is graded hard.`,
    t`The next deal is graded very hard.`,
  ][grade - 1];
  const waiting = plural(held, {
    one: "# held win will count only if cleared.",
    other: "# held wins will count only if cleared.",
  });
  return <>{held ? `${next} ${waiting}` : next}</>;
}

/** What can be learnt from the game that ended a run. */
export function LookBack({ game: { id, variant, deal, moves } }: { game: GameInfo }) {
  return (
    <>
      {moves > 0 && <LinkButton label={t`Review`} href={`/game/${id}?review`} />}
      {deal && <LinkButton label={t`Practise this deal`} href={dealPath(variant, deal)} />}
    </>
  );
}
