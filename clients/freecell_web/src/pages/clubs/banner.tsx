// The head of a club's page: its name, the player's place, and what they can do today.

import { useState } from "preact/hooks";
import { connection } from "#connection/connection.ts";
import { ordinal } from "#i18n/format.ts";
import type { ClubInfo, ClubView } from "#messages";
import { isPrivateServer } from "#state/account.ts";
import { ownClubs } from "#state/clubs.ts";
import { publicUrl } from "#state/site.ts";
import { variantName, withVariant } from "#state/variants.ts";
import { navigate } from "#ui/address.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Name } from "#ui/name.tsx";
import { LinkBox } from "#widgets/account/link-box.tsx";
import { handicapToday } from "#widgets/clubs/club-places.tsx";
import { plural, t } from "#words";
import { isOwn, roleIn } from "./parts.tsx";

export function Banner({ view }: { view: ClubView }) {
  const { club } = view;
  const [isInviting, setInviting] = useState(false);
  const [game, isMember] = [variantName(club.variant), roleIn(club) !== undefined];
  const own = ownClubs.value?.clubs.find(({ id }) => id === club.id);
  return (
    <>
      <div class="felt club-banner">
        <div>
          <p class="eyebrow">
            {plural(club.members.length, {
              one: `${game} club · # member`,
              other: `${game} club · # members`,
            })}
          </p>
          <h1>
            <Name>{club.name}</Name>
          </h1>
          <p class="muted">
            {isMember
              ? standing(view)
              : t`You are not a member. To join, ask one for the club’s link.`}{" "}
            {own && handicapToday(own)}
          </p>
        </div>
        {isMember && (
          <div class="row">
            <DailyButtons view={view} />
            <Button label={t`Invite`} icon="qr" onClick={() => setInviting(true)} />
          </div>
        )}
      </div>
      {isMember && isInviting && (
        <Dialog title={t`Invite to the club`} onClose={() => setInviting(false)}>
          <Invitation club={club} />
        </Dialog>
      )}
    </>
  );
}

export const Invitation = ({ club }: { club: ClubInfo }) => (
  <>
    <p>
      {isPrivateServer.value
        ? t`Any member of this site with this link can join in one tap.`
        : t`Anyone with this link can join in one tap.`}
    </p>
    <LinkBox url={publicUrl(`/join/${club.code}`)} />
  </>
);

function standing({ club, table, handicap_table }: ClubView) {
  const own = (club.leading === "handicap" ? handicap_table : table).entries.find(isOwn);
  if (!own?.points) return t`You have no points yet this week.`;
  const place = ordinal(own.rank);
  return plural(own.points, {
    one: `You are ${place} this week, with # point.`,
    other: `You are ${place} this week, with # points.`,
  });
}

function DailyButtons({ view: { club, today, playing, begun, race } }: { view: ClubView }) {
  const own = today.entries.find(isOwn);
  if (own?.points !== null) return null;
  const daily = withVariant("/daily", club.variant);
  if (begun.includes(own.player)) {
    const game = playing[own.player];
    return (
      <LinkButton label={t`Back to your game`} href={game ? `/game/${game}` : daily} kind="gold" />
    );
  }
  const enter = async () => {
    navigate(`/race/${(await connection.request("club.race", { club: club.id })).race}`);
  };
  return (
    <>
      <LinkButton label={t`Play today’s deal`} href={daily} kind={race ? undefined : "gold"} />
      <Button
        label={race ? t`Join the club’s race` : t`Race it together`}
        onClick={enter}
        kind={race ? "gold" : undefined}
        icon="flag"
      />
    </>
  );
}
