import { VARIANTS, type Variant } from "#rules/variants.ts";
import { variantName, withVariant } from "#state/variants.ts";
import { LinkButton } from "#ui/button.tsx";
import { t } from "#words";
import { LayoutPicture } from "./layout-picture.tsx";

const characters = (): Record<string, string> => ({
  freecell: t`The classic, and the most forgiving: every card has two others that it can go on.`,
  bakers: t`FreeCell’s stern parent. Each card has only one other to go on, and many deals cannot be won.`,
  "eight-off": t`Plenty of cells, but an empty column is no use without a King. The game is played in the cells.`,
  seahaven: t`Short columns and very little room. It rewards planning a long way ahead before you touch a card.`,
  penguin: t`The first card dealt is the beak. The other three of its rank start the foundations, and every rank is counted from there, round the corner: with a Jack as beak, the foundations run J, Q, K, A, 2 up to 10, a King goes on an Ace, and an empty column takes a 10. The beak itself is buried under the whole first column.`,
});

export function Games() {
  return Object.values(VARIANTS).map((variant) => {
    const game = variantName(variant.key);
    return (
      <article class="panel guide-game" id={variant.key}>
        <div class="felt">
          <LayoutPicture variant={variant} />
        </div>
        <div class="stack">
          <div class="row spread">
            <h3>{game}</h3>
            <LinkButton
              label={t`Play ${game}`}
              href={withVariant("/deal", variant.key)}
              size="small"
            />
          </div>
          <p>{characters()[variant.key]}</p>
          <Facts {...variant} />
        </div>
      </article>
    );
  });
}

function Facts({ columns, cells, dealt_to_cells: filled, ...rules }: Variant) {
  const takesOne = rules.has_beak ? t`takes the rank below the beak` : t`takes a King`;
  const runLimits = {
    doubling: t`free cells + 1, doubled for each empty column`,
    cells: t`free cells + 1`,
    none: t`any length`,
  };
  return (
    <dl>
      <dt class="muted">{t`Columns`}</dt>
      <dd>
        {rules.builds === "suit"
          ? t`${columns}, built down in the same suit`
          : t`${columns}, built down in alternating colours`}
      </dd>
      <dt class="muted">{t`Cells`}</dt>
      <dd>{filled ? t`${cells} (${filled} filled at the deal)` : cells}</dd>
      <dt class="muted">{t`Empty column`}</dt>
      <dd>{rules.empty_column_takes === "any" ? t`takes any card` : takesOne}</dd>
      <dt class="muted">{t`Longest run`}</dt>
      <dd>{runLimits[rules.run_limit]}</dd>
    </dl>
  );
}
