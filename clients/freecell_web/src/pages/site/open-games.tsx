import { formatPercent } from "#i18n/format.ts";
import type { GameInfo } from "#messages";
import { gameTitle } from "#state/games/titles.ts";
import { rulesName } from "#state/variants.ts";
import { LinkButton } from "#ui/button.tsx";
import { Section } from "#ui/section.tsx";
import { plural, t } from "#words";
import "./tiles.css";

export function OpenGames({ title, games }: { title: string; games: GameInfo[] }) {
  if (!games.length) return null;
  return (
    <Section panel title={title}>
      <ul class="list">
        {games.map((game) => (
          <li key={game.id}>
            <div class="open-game">
              <strong>{gameTitle(game)}</strong>
              <small>{progress(game)}</small>
            </div>
            <LinkButton
              label={game.status === "won" ? t`See your game` : t`Continue`}
              href={`/game/${game.id}`}
              size="small"
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function progress(game: GameInfo) {
  const moves = game.moves;
  return [
    rulesName(game),
    plural(moves, { one: "# move", other: "# moves" }),
    game.status === "won"
      ? t`Won, and waiting to be sent`
      : t`${{ percent: formatPercent(game.solved) }} solved`,
  ].join(" · ");
}
