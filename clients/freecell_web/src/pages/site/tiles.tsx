import { VARIANTS } from "#rules/variants.ts";
import { dealTitle } from "#state/games/titles.ts";
import { variantName, variantSummary, withVariant } from "#state/variants.ts";
import { Section } from "#ui/section.tsx";
import { t } from "#words";
import { LayoutPicture } from "./layout-picture.tsx";
import "./tiles.css";

export function DailyGames() {
  return (
    <Section title={t`Five daily games`} more={{ label: t`How they differ`, href: "/rules#games" }}>
      <div class="game-tiles">
        {Object.values(VARIANTS).map((variant) => (
          <a class="tile game-tile" href={withVariant("/daily", variant.key)}>
            <span class="felt">
              <LayoutPicture variant={variant} />
            </span>
            <span>
              <strong>{variantName(variant.key)}</strong>
              <small>{variantSummary(variant)}</small>
            </span>
          </a>
        ))}
      </div>
    </Section>
  );
}

export function FamousDeals() {
  const deals = [
    { deal: 1, story: t`Where the numbers begin. It is a hard one.` },
    { deal: 617, story: t`Often taken for impossible. It is not.` },
    { deal: 1941, story: t`Widely called the hardest of the classic deals.` },
    { deal: 10692, story: t`Another that has cost good players their evening.` },
    { deal: 11982, story: t`The one classic deal that cannot be won.` },
    { deal: 146692, story: t`The next that cannot be won, a long way on.` },
  ];
  return (
    <Section title={t`Famous FreeCell deals`}>
      <div class="deal-tiles">
        {deals.map(({ deal, story }) => (
          <a class="tile deal-tile" href={`/deal/${deal}`}>
            <strong>
              <span class="visually-hidden">{dealTitle(deal)}</span>
              <span aria-hidden="true">{deal}</span>
            </strong>
            <small>{story}</small>
          </a>
        ))}
      </div>
    </Section>
  );
}
