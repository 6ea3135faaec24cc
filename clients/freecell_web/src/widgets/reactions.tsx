// The few fixed things that racers, players and watchers can say.

import { useSignal } from "@preact/signals";
import type { React, Reaction } from "#messages";
import { setting } from "#storage/setting.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Toggle } from "#ui/fields.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { Name } from "#ui/name.tsx";
import { t } from "#words";
import "./reactions.css";

type Kind = React["reaction"];

/** Where reactions go and come from: a race, or a game's audience. */
export interface Chatter {
  react(reaction: Kind): Promise<unknown>;
  onReaction(handler: (reaction: Reaction) => void, signal: AbortSignal): void;
}

const REACTIONS: Record<Kind, () => string> = {
  hello: () => t`Hello!`,
  good_luck: () => t`Good luck!`,
  wow: () => t`Wow!`,
  oops: () => t`Oops!`,
  well_played: () => t`Well played!`,
};
const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

const showReactions = setting("reactions", true);

/** Where reactions appear for a moment. */
export function ReactionBubbles({ chatter }: { chatter: Chatter }) {
  const shown = useSignal<Reaction[]>([]);
  function show(event: Reaction) {
    if (!showReactions.peek() || !Object.hasOwn(REACTIONS, event.reaction)) return;
    shown.value = [...shown.peek(), event].slice(-MOST_SHOWN);
    setTimeout(() => {
      shown.value = shown.peek().filter((other) => other !== event);
    }, SHOWN_MS);
  }
  useLifetime((signal) => chatter.onReaction(show, signal), [chatter]);
  return (
    <div class="reaction-bubbles" role="log" aria-label={t`Reactions`}>
      {shown.value.map((event) => (
        <p key={event}>
          <Name>{event.name}</Name> <strong>{REACTIONS[event.reaction as Kind]()}</strong>
        </p>
      ))}
    </div>
  );
}

export const ReactionButtons = ({ chatter, onSent }: { chatter: Chatter; onSent?: () => void }) => (
  <div class="row" role="group" aria-label={t`React`}>
    {Object.entries(REACTIONS).map(([kind, words]) => (
      <Button
        key={kind}
        label={words()}
        size="small"
        onClick={() => chatter.react(kind as Kind).then(onSent)}
      />
    ))}
  </div>
);

/** The same choices behind one button, for beside a table. */
export function ReactionMenu({ chatter }: { chatter: Chatter }) {
  function open() {
    openDialog((close) => (
      <Dialog title={t`React`}>
        <ReactionButtons chatter={chatter} onSent={close} />
        <Toggle
          label={t`Show reactions`}
          checked={showReactions.value}
          onChange={(on) => (showReactions.value = on)}
        />
      </Dialog>
    ));
  }
  return <Button label={t`React`} onClick={open} kind="quiet" size="small" icon="smile" iconOnly />;
}
