import type { ComponentChildren } from "preact";
import { formatDuration } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import type { Rival } from "#messages";
import { rivals } from "#state/races/race.ts";
import { raceNowPath } from "#state/races/words.ts";
import { LinkButton } from "#ui/button.tsx";
import { Name } from "#ui/name.tsx";
import { Section } from "#ui/section.tsx";
import { t } from "#words";
import { RivalEmblem } from "./rival-emblem.tsx";
import "./rival-ladder.css";

interface Props {
  variant: string;
  /** By default the visitor. */
  player?: string;
  /** Whether it is the visitor's. Another's is shown only once they have raced a rival. */
  own?: boolean;
}

/** The weakest rival whom a player has yet to beat, above all whom they have. */
export const nextRival = (all: Rival[]): Rival | undefined =>
  all[all.findLastIndex(({ beaten }) => beaten) + 1] ?? all.find(({ beaten }) => !beaten);

/** The eight rivals, with a player's record against each. */
export function RivalLadder({ variant, player, own = !player }: Props) {
  const all = rivals(variant, player).value?.rivals;
  if (!all || !(own || all.some(({ ahead, behind }) => ahead + behind))) return null;
  const [beaten, total] = [all.filter((rival) => rival.beaten).length, all.length];
  return (
    <Section title={t`Rivals`} class="rivals" panel>
      <p class="muted">{t`Bots that play as people do. Beaten so far: ${beaten} of ${total}.`}</p>
      <ol class="rival-ladder">
        {all.map((rival) => (
          <Rung key={rival.strength} rival={rival}>
            {own && (
              <LinkButton
                label={t({ message: "Race", context: "verb" })}
                aria-label={t`Race ${{ name: rival.name }}`}
                href={raceNowPath(variant, rival.strength)}
                kind={rival === nextRival(all) ? "primary" : undefined}
                size="small"
              />
            )}
          </Rung>
        ))}
      </ol>
    </Section>
  );
}

function Rung({ rival, children }: { rival: Rival; children: ComponentChildren }) {
  const { strength, name, ahead, behind, beaten } = rival;
  return (
    <li data-beaten={beaten || undefined}>
      <RivalEmblem strength={strength} />
      <div>
        <p>
          <strong>
            <Name>{name}</Name>
          </strong>{" "}
          <small class="numeric">{t`about ${{ time: formatDuration(rival.usual_ms) }}`}</small>{" "}
          {beaten && <span class="badge good">{t`Beaten`}</span>}
        </p>
        <small>{say(rival.manner_text)}</small>
        {ahead + behind > 0 && (
          <p class="numeric rival-record">{t`${ahead} ahead, ${behind} behind`}</p>
        )}
      </div>
      {children}
    </li>
  );
}
