// Beside a table: how many watch, their reactions, and for the player, who may.

import { useMemo } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { formatNumber } from "#i18n/format.ts";
import type { Audience } from "#messages";
import { relationTo } from "#state/friends.ts";
import { watchPath } from "#state/games/titles.ts";
import { address } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { Dialog, openDialog } from "#ui/dialog.tsx";
import { Icon } from "#ui/icon.tsx";
import { type Chatter, ReactionBubbles, ReactionMenu } from "#widgets/reactions.tsx";
import { plural, t } from "#words";
import type { AudienceProps } from "./audience.tsx";
import { PrivacyChoice } from "./privacy.tsx";
import "./crowd.css";

export function Crowd({ game, playing, audience }: AudienceProps & { audience: Audience }) {
  const chatter = useMemo(() => chatterOf(audience), [game.id]);
  // A watcher's own arrival takes a moment to be counted.
  const watchers = Math.max(audience.watchers, playing ? 0 : 1);
  const count = (
    <>
      <Icon name="eye" />
      <span class="crowd-words">
        {plural(watchers, { one: "# watching", other: "# watching" })}
      </span>
      <span class="crowd-number" aria-hidden="true">
        {formatNumber(watchers)}
      </span>
    </>
  );
  const isFollowing = address.value.pathname.startsWith("/watch/");
  // A race has reactions of its own, which all its racers see.
  return (
    <div class="crowd">
      {!playing && !isFollowing && relationTo(game.player).value?.may_follow && (
        <LinkButton label={t`Follow`} href={watchPath(game.name)} kind="quiet" size="small" />
      )}
      <div class="crowd" hidden={!watchers && !audience.reactions.length}>
        {playing ? (
          <button
            type="button"
            class="button quiet small crowd-count"
            title={t`Choose who may watch`}
            onClick={openPrivacy}
          >
            {count}
          </button>
        ) : (
          <span class="crowd-count">{count}</span>
        )}
        {!game.race && <ReactionMenu chatter={chatter} />}
      </div>
      {!game.race && <ReactionBubbles chatter={chatter} />}
    </div>
  );
}

/** `first` is the event that was heard before anything could show it. */
function chatterOf(first: Audience): Chatter {
  const { game } = first;
  return {
    react: (reaction) => connection.request("react", { game, reaction }),
    onReaction(handler, signal) {
      const hear = (audience: Audience) => {
        if (audience.game === game) for (const one of audience.reactions) handler(one);
      };
      hear(first);
      connection.on("audience", hear, signal);
    },
  };
}

const openPrivacy = () =>
  openDialog(() => (
    <Dialog title={t`Who may watch you`}>
      <PrivacyChoice />
      <small>{t`The choice holds for all your games, and applies at once.`}</small>
    </Dialog>
  ));
