import { randomDealPath } from "#state/games/selection.ts";
import { LinkButton } from "#ui/button.tsx";
import { EmptyState } from "#ui/states.tsx";
import { t } from "#words";

/** All that a page shows while it waits for the server. */
export const NeedsServer = ({ text }: { text: string }) => (
  <EmptyState icon="offline" title={t`You are offline`} text={text} heading="h1">
    <LinkButton label={t`Play a random deal`} href={randomDealPath()} kind="primary" />
    <LinkButton label={t`Choose a deal`} href="/play" />
  </EmptyState>
);
