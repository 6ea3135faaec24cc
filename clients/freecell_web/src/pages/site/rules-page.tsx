import { FIRST_DEAL_PATH } from "#state/games/titles.ts";
import { LinkButton } from "#ui/button.tsx";
import { Page } from "#ui/page.tsx";
import { t } from "#words";
import { History, Notation, Questions, Scoring, Strategy } from "./rules-background.tsx";
import { Games } from "./rules-games.tsx";
import { AutomaticMoves, Basics, Runs } from "./rules-moves.tsx";
import "./rules.css";

export default function RulesPage() {
  const chapters = [
    { id: "basics", title: t`The basics`, Text: Basics },
    { id: "runs", title: t`Moving runs`, Text: Runs },
    { id: "automatic", title: t`Automatic moves`, Text: AutomaticMoves },
    { id: "games", title: t`The five games`, Text: Games },
    { id: "scoring", title: t`Scoring`, Text: Scoring },
    { id: "strategy", title: t`Strategy`, Text: Strategy },
    { id: "notation", title: t`Notation`, Text: Notation },
    { id: "history", title: t`A short history`, Text: History },
    { id: "questions", title: t`Common questions`, Text: Questions },
  ];
  return (
    <Page title={t`How to play`} class="guide">
      <div class="stack guide-opening">
        <h1>{t`How to play FreeCell`}</h1>
        <p class="muted">{t`All 52 cards lie face up from the start. Nothing is hidden and nothing is left to luck: almost every deal can be won, if you find the way.`}</p>
      </div>
      <nav aria-label={t`Contents`}>
        {chapters.map(({ id, title }) => (
          <a href={`#${id}`}>{title}</a>
        ))}
      </nav>
      <div class="guide-chapters">
        {chapters.map(({ id, title, Text }) => (
          <section class="stack" id={id}>
            <h2>{title}</h2>
            <Text />
          </section>
        ))}
        <p>
          <LinkButton
            label={t`Try it on an easy deal`}
            href={FIRST_DEAL_PATH}
            kind="primary"
            size="large"
          />
        </p>
      </div>
    </Page>
  );
}
