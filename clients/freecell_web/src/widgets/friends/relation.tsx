import { friends, relationTo } from "#state/friends.ts";
import { DuelButton } from "#widgets/duels/duel-button.tsx";
import { ReportPlayerButton } from "#widgets/report.tsx";
import { t } from "#words";
import { AnswerButtons, ChallengeButton, ChangeButton, MoreButton, WatchLink } from "./actions.tsx";

/** The friend buttons of another player's profile. `player` is their id. */
export function RelationButtons({ player: id }: { player: string }) {
  const known = friends.value && relationTo(id).value;
  if (!known || known.relation === "self") return null;
  const { player, relation, may_follow } = known;
  const badges: Record<string, string> = {
    outgoing: t`Request sent`,
    incoming: t`Wants to be friends`,
    friend: t`Friend`,
    blocked: t`Blocked`,
  };
  return (
    <div class="row">
      {badges[relation] && (
        <span class={relation === "blocked" ? "badge bad" : "badge good"}>{badges[relation]}</span>
      )}
      {relation === "none" && (
        <ChangeButton
          label={t`Add friend`}
          request="friends.add"
          player={player}
          kind="primary"
          icon="plus"
        />
      )}
      {relation === "outgoing" && (
        <ChangeButton label={t`Cancel request`} request="friends.remove" player={player} />
      )}
      {relation === "incoming" && <AnswerButtons player={player} />}
      {relation === "friend" && <ChallengeButton player={player} />}
      {relation === "friend" && <DuelButton player={player} />}
      {may_follow && <WatchLink player={player} />}
      {relation === "blocked" ? (
        <>
          <ChangeButton label={t`Unblock`} request="friends.unblock" player={player} />
          <ReportPlayerButton player={id} size="small" />
        </>
      ) : (
        <MoreButton player={player} isFriend={relation === "friend"} />
      )}
    </div>
  );
}
