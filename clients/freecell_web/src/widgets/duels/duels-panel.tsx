import { connection } from "#connection/connection.ts";
import { formatNumber } from "#i18n/format.ts";
import type { Duel, DuelScore } from "#messages";
import { duels } from "#state/tournaments/duels.ts";
import { localTime, tournamentPath } from "#state/tournaments/words.ts";
import { LinkButton } from "#ui/button.tsx";
import { Section } from "#ui/section.tsx";
import { PlayerName } from "#widgets/player-link.tsx";
import "#widgets/tournaments/lists.css";
import { t } from "#words";
import { RematchButton } from "./duel-button.tsx";

/** A result stays this long, unless a rematch has followed it. */
const RECENT_MS = 3 * 24 * 3_600_000;

const isOver = ({ state }: Duel) => state !== "yours" && state !== "theirs";

/** Whose turn it is in each of the visitor's duels, and the latest results. */
export function DuelsPanel() {
  const shown = duels.value?.duels.filter(
    (duel) => !isOver(duel) || (!duel.rematch && connection.now() - duel.ends_ms < RECENT_MS),
  );
  return (
    !!shown?.length && (
      <Section title={t`Duels`} panel>
        <ul class="list tournament-list">
          {shown.map((duel) => (
            <Line key={duel.id} duel={duel} />
          ))}
        </ul>
      </Section>
    )
  );
}

function Line({ duel }: { duel: Duel }) {
  const path = tournamentPath(duel.id);
  const time = localTime(duel.ends_ms);
  return (
    <li>
      <div>
        <a href={path}>
          <PlayerName player={duel.opponent} />
        </a>
        <span>{standing(duel)}</span>
        <small>{isOver(duel) ? runningScore(duel.score) : t`Open until ${time}`}</small>
      </div>
      {duel.state === "yours" && (
        <LinkButton label={t`Your turn`} href={path} kind="primary" size="small" />
      )}
      {isOver(duel) && <RematchButton duel={duel.id} size="small" />}
    </li>
  );
}

function standing({ state, deals, played, opponent_played, points, opponent_points }: Duel) {
  const [own, other] = [points, opponent_points].map((one) => formatNumber(one));
  if (state === "won") return t`You won, ${own} to ${other}`;
  if (state === "lost") return t`You lost, ${own} to ${other}`;
  if (state === "held") return t`A result waits for a moderator`;
  if (state === "drawn") return t`A draw`;
  return state === "yours"
    ? t`You have played ${played} of ${deals}`
    : t`Their turn: ${{ played: opponent_played }} of ${deals} played`;
}

export function runningScore({ won, lost, drawn }: DuelScore) {
  return drawn
    ? t`Between you: ${won} won, ${lost} lost, ${drawn} drawn`
    : t`Between you: ${won} won, ${lost} lost`;
}
