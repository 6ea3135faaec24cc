// What the host can do.

import { isolate } from "#i18n/format.ts";
import type { RemovedPlayer, TournamentInfo } from "#messages";
import { change, hasRoundsToCome, ownRow } from "#state/tournaments/tournament.ts";
import { Button } from "#ui/button.tsx";
import { confirmDialog } from "#ui/dialog.tsx";
import { Section } from "#ui/section.tsx";
import { BotAdder, RemovedRow } from "#widgets/races/parts.tsx";
import { t } from "#words";

export function Hosting({ info }: { info: TournamentInfo }) {
  const { id, format, state, phase, pausing, rounds, removed, entrants } = info;
  if (!info.may_host || info.cancelled || state === "finished") return null;
  const isLive = format === "live";
  const pause = () => change(id, "tournament.pause", { paused: !pausing });
  const pauseLabel = phase === "playing" ? t`Pause after this round` : t`Pause`;
  return (
    <Section title={t`Hosting`} panel>
      <div class="row">
        {state === "waiting" && (
          <Button
            label={isLive ? t`Start now` : t`Open now`}
            onClick={() => change(id, "tournament.start")}
            disabled={isLive && !entrants}
            kind="primary"
            icon="play"
          />
        )}
        {state === "running" && hasRoundsToCome(info) && (
          <Button
            label={pausing ? t`Go on` : pauseLabel}
            onClick={pause}
            kind={pausing ? "primary" : undefined}
            icon={pausing ? "play" : "pause"}
          />
        )}
        {phase === "playing" && !rounds.at(-1)?.ended_by_host && (
          <Button label={t`End the round`} onClick={() => endRound(info)} />
        )}
        <Button label={t`Cancel the tournament`} onClick={() => cancel(info)} />
      </div>
      {hasRoundsToCome(info) && (
        <BotAdder
          taken={info.standings.map(({ player }) => player)}
          add={(bot) => change(id, "tournament.add_bot", bot)}
        />
      )}
      {removed.length > 0 && (
        <ul class="list">
          {removed.map(({ player, name }) => (
            <RemovedRow
              key={player}
              name={name}
              readmit={() => change(id, "tournament.readmit", { player })}
            />
          ))}
        </ul>
      )}
    </Section>
  );
}

export function RemoveButton({
  id,
  entrant,
}: {
  id: string;
  entrant: Pick<RemovedPlayer, "player" | "name">;
}) {
  const name = isolate(entrant.name);
  const remove = async () => {
    const text = t`Their results leave the standings, and they cannot join again unless you let them back.`;
    if (
      await confirmDialog({ title: t`Remove ${name}?`, text, confirm: t`Remove`, danger: true })
    ) {
      await change(id, "tournament.remove", { player: entrant.player });
    }
  };
  return (
    <Button
      label={t`Remove ${name}`}
      onClick={remove}
      kind="quiet"
      size="small"
      icon="close"
      iconOnly
    />
  );
}

async function endRound(info: TournamentInfo) {
  const round = info.rounds.length;
  const text = ownRow(info)
    ? t`Since you play too, the others are told first and get a fair time to finish. Those who do not then score nothing for this deal.`
    : t`Those who are still playing score nothing for this deal.`;
  const question = { title: t`End round ${round}?`, text, confirm: t`End it`, danger: true };
  if (await confirmDialog(question)) await change(info.id, "tournament.end_round", { round });
}

async function cancel({ id, weekly }: TournamentInfo) {
  const agreed = await confirmDialog({
    title: t`Cancel this tournament?`,
    text: weekly
      ? t`It ends at once, with no winner. It will not be held again next week.`
      : t`It ends at once, with no winner.`,
    confirm: t`Cancel the tournament`,
    cancel: t`Keep it`,
    danger: true,
  });
  if (agreed) await change(id, "tournament.cancel");
}
