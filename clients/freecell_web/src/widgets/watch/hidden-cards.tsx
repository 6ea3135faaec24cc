// What stands in place of cards that a watcher may not see: the server's reason, and its ways out.

import { useEffect } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { explain } from "#connection/errors.ts";
import { say } from "#i18n/text.ts";
import type { GameFeed } from "#state/games/feed.ts";
import { withVariant } from "#state/variants.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { confirmDialog } from "#ui/dialog.tsx";
import { EmptyState } from "#ui/states.tsx";
import { t } from "#words";

/** Longer than the error in what a page knows of the server's clock. */
const MARGIN_MS = 1000;

export const ShutOut = ({ error }: { error: unknown }) => (
  <EmptyState icon="lock" title={t`The cards are hidden`} text={explain(error)} />
);

export function HiddenCards({ feed }: { feed: GameFeed }) {
  const { id, hidden, variant } = feed.game;
  useEffect(() => {
    const waitMs = (hidden?.until_ms ?? 0) - connection.now();
    if (waitMs <= 0) return;
    // A timer cannot wait longer than 2^31 ms.
    const timer = setTimeout(() => feed.refresh(), Math.min(waitMs + MARGIN_MS, 2 ** 30));
    return () => clearTimeout(timer);
  }, [hidden?.until_ms]);
  if (!hidden) return null;

  async function spoil() {
    const { game } = await connection.request("watch", { game: id, spoil: true }, { retry: true });
    await feed.refresh(game);
  }

  async function giveUpAttempt() {
    const agreed = await confirmDialog({
      title: t`Give up your ranked attempt?`,
      text: t`Once you have seen these cards, you can play this daily only unranked.`,
      confirm: t`Show the cards`,
      danger: true,
    });
    if (agreed) await spoil();
  }

  const daily = withVariant("/daily", hidden.variant ?? variant);
  const can = (way: string) => hidden.opened_by.includes(way);
  const ways = (
    <>
      {can("play") && <LinkButton label={t`Play the daily`} href={daily} kind="gold" />}
      {can("finish") && hidden.game && (
        <LinkButton label={t`Back to your game`} href={`/game/${hidden.game}`} kind="gold" />
      )}
      {can("spoil") && <Button label={t`Show the cards`} onClick={giveUpAttempt} />}
      {can("ask") && <Button label={t`Show the cards`} onClick={spoil} />}
    </>
  );
  return (
    <EmptyState
      icon="lock"
      title={t`The cards are hidden`}
      text={say(hidden.message_text, hidden.message)}
    >
      {hidden.opened_by.length > 0 && ways}
    </EmptyState>
  );
}
