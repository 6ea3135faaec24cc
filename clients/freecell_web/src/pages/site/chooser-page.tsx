import { useSignalEffect } from "@preact/signals";
import { openGames, unsentWins } from "#state/games/open-games.ts";
import { dealPath } from "#state/games/titles.ts";
import { variantName, variantOf, variantSummary, withVariant } from "#state/variants.ts";
import { navigate, query, setQuery } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Fold } from "#ui/fold.tsx";
import { Page } from "#ui/page.tsx";
import { DealForm } from "#widgets/deal-form.tsx";
import { GameSelector, useSelection } from "#widgets/game-selector.tsx";
import { t } from "#words";
import { emptyColumnRule } from "./empty-column.ts";
import { LayoutPicture } from "./layout-picture.tsx";
import { OpenGames } from "./open-games.tsx";
import { FamousDeals } from "./tiles.tsx";
import "./chooser.css";

export default function ChooserPage() {
  const selection = useSelection({ variant: query("variant") ?? undefined });
  const { variant: key, cells } = selection.value;
  useSignalEffect(() => {
    const { variant } = selection.value;
    setQuery({ variant: variant === "freecell" ? null : variant });
  });
  const variant = { ...variantOf(key), cells: cells ?? variantOf(key).cells };
  const open = (deal: number | null) => navigate(dealPath(key, deal, selection.value));
  return (
    <Page title={t`Choose a deal`}>
      <h1>{t`Choose a deal`}</h1>
      <div class="chooser">
        <div class="felt chooser-game">
          <LayoutPicture variant={variant} />
          <p>
            {variantSummary(variant)} {emptyColumnRule(variant)}{" "}
            <a href={`/rules#${key}`}>{t`${{ game: variantName(key) }} rules`}</a>
          </p>
        </div>
        <div class="stack chooser-ways">
          <GameSelector selection={selection} />
          <Button
            label={t`Play a random deal`}
            onClick={() => open(null)}
            kind="primary"
            size="large"
            icon="shuffle"
          />
          <DealForm label={t`Deal number`} onDeal={open} />
          <LinkButton
            label={t`The classic 32,000`}
            href={withVariant("/journey", key)}
            icon="flag"
          />
          <LinkButton label={t`Run the gauntlet`} href="/gauntlet" icon="trophy" />
          <LinkButton label={t`Paste a board or a solution`} href="/import" icon="copy" />
        </div>
      </div>
      <OpenGames title={t`Unfinished games`} games={[...unsentWins.value, ...openGames.value]} />
      <Fold name="famous" label={t`Famous deals`}>
        <FamousDeals />
      </Fold>
    </Page>
  );
}
