import { isolate } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { RaceInfo, RacerInfo } from "#messages";
import { isOut } from "#state/races/order.ts";
import { change, isOwn, rivals } from "#state/races/race.ts";
import { Button } from "#ui/button.tsx";
import { classes } from "#ui/dom.ts";
import { RacerLink, RemovedRow } from "#widgets/races/parts.tsx";
import { t } from "#words";

interface Props {
  info: RaceInfo;
  /** Whether the visitor may remove racers and let them back. */
  arranges: boolean;
}

export function Roster({ info, arranges }: Props) {
  return (
    <ul class="list race-roster">
      {info.racers.map((racer) => (
        <Entry key={racer.player} info={info} racer={racer} arranges={arranges} />
      ))}
      {arranges &&
        info.removed.map(({ player, name }) => (
          <RemovedRow
            key={player}
            name={name}
            readmit={() => change(info.id, "race.readmit", { player })}
          />
        ))}
    </ul>
  );
}

function Entry({ info, racer, arranges }: Props & { racer: RacerInfo }) {
  const { player, name, connected, rating, strength } = racer;
  const isReady = racer.ready && !isOut(racer);
  const presence = connected ? t`Not ready` : t`Away`;
  const unready = isOut(racer) ? t({ message: "Left", context: "has left" }) : presence;
  const rival = strength && rivals(info.variant).value?.rivals[strength - 1];
  const notes = [
    isOwn(racer) && t`you`,
    !info.rated && !info.instant && player === info.host && t`host`,
    rating,
    rival && say(rival.manner_text),
    racer.recorded && t`An earlier win, replayed move by move.`,
  ];
  return (
    <li>
      <span class="race-who">
        <RacerLink racer={racer} />
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {!racer.recorded && (
        <span class={classes("badge", isReady && "good")}>{isReady ? t`Ready` : unready}</span>
      )}
      {arranges && !isOwn(racer) && (
        <Button
          label={t`Remove ${{ name: isolate(name) }}`}
          onClick={() => change(info.id, "race.remove", { player })}
          kind="quiet"
          size="small"
          icon="close"
          iconOnly
        />
      )}
    </li>
  );
}
