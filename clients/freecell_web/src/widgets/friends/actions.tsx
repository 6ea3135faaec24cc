// What a player can do about another, as buttons.

import { connection, requestKey } from "#connection/connection.ts";
import { isolate } from "#i18n/format.ts";
import type { Friend } from "#messages";
import { isPrivateServer } from "#state/account.ts";
import { watchPath } from "#state/games/titles.ts";
import { navigate } from "#ui/address.ts";
import { Button, type ButtonStyle, LinkButton } from "#ui/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "#ui/dialog.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { Name } from "#ui/name.tsx";
import { DuelButton } from "#widgets/duels/duel-button.tsx";
import { GameSelector, useSelection } from "#widgets/game-selector.tsx";
import { ReportPlayerButton } from "#widgets/report.tsx";
import { Trans, t } from "#words";
import { gameInWords, PersonRow, Presence } from "./rows.tsx";

interface Other {
  id: string;
  name: string;
}

/** A button's label. In a list, its name must also say whom it is about. */
export function about(label: string, player: { name: string }) {
  const name = isolate(player.name);
  const whole = t`${label}: ${name}`;
  return { label, title: whole, "aria-label": whole };
}

interface ChangeProps extends ButtonStyle {
  label: string;
  request: "friends.add" | "friends.remove" | "friends.block" | "friends.unblock";
  player: Other;
}

/** Closes the dialog that it is in, once it has made its change. */
export function ChangeButton({ label, request, player, ...style }: ChangeProps) {
  const close = useCloseDialog();
  return (
    <Button
      size="small"
      {...style}
      {...about(label, player)}
      act={`friend:${player.id}`}
      onClick={() => connection.request(request, { player: player.id }).then(close)}
    />
  );
}

export const AnswerButtons = ({ player }: { player: Other }) => (
  <>
    <ChangeButton label={t`Accept`} request="friends.add" player={player} kind="primary" />
    <ChangeButton label={t`Decline`} request="friends.remove" player={player} />
  </>
);

/** Without `href` it follows them from game to game. */
export const WatchLink = ({ player, href }: { player: { name: string }; href?: string }) => (
  <LinkButton
    {...about(t`Watch`, player)}
    href={href ?? watchPath(player.name)}
    size="small"
    icon="eye"
  />
);

/** Asks what to play, opens a race on a fresh deal, and calls a friend to it. */
export const ChallengeButton = ({ player }: { player: Other }) => (
  <Button
    {...about(t`Challenge`, player)}
    size="small"
    icon="flag"
    onClick={() => void openDialog(() => <ChallengeDialog player={player} />)}
  />
);

function ChallengeDialog({ player }: { player: Other }) {
  const selection = useSelection();
  async function send() {
    const fields = { ...selection.value, key: requestKey() };
    const race = (await connection.request("race.create", fields, { retry: true })).race.id;
    try {
      await connection.request("challenge", { player: player.id, race }, { retry: true });
    } catch (error) {
      await connection.request("race.leave", { race });
      throw error;
    }
    navigate(`/race/${race}`);
  }
  const title = (
    <Trans>
      Challenge <Name>{player.name}</Name>
    </Trans>
  );
  return (
    <FormDialog title={title} confirm={t`Send the challenge`} onSubmit={send}>
      <GameSelector selection={selection} />
    </FormDialog>
  );
}

/** Leads to reporting, removing and blocking. */
export function MoreButton({ player, isFriend }: { player: Other; isFriend?: boolean }) {
  const actions = (
    <>
      <ReportPlayerButton player={player.id} />
      {isFriend && !isPrivateServer.value && (
        <ChangeButton
          label={t`Remove friend`}
          request="friends.remove"
          player={player}
          size={undefined}
        />
      )}
      <ChangeButton
        label={t`Block`}
        request="friends.block"
        player={player}
        kind="danger"
        size={undefined}
      />
    </>
  );
  const open = () =>
    void openDialog(() => (
      <Dialog title={<Name>{player.name}</Name>} actions={actions}>
        <p>{t`A player whom you block is no longer your friend. They cannot ask to be, challenge you, watch you or join a race that you are in, and you get none of their reactions. They are not told.`}</p>
        {isFriend && !isPrivateServer.value && (
          <p>{t`You get a new friend link, so that they cannot return by the old one as a new guest.`}</p>
        )}
        <p class="muted">{t`If you join a race of theirs, or are in one together already, they see your result and place, but not your progress. Finished races and leaderboards stay public.`}</p>
      </Dialog>
    ));
  return (
    <Button
      {...about(t`More`, player)}
      kind="quiet"
      size="small"
      icon="more"
      iconOnly
      onClick={open}
    />
  );
}

export function FriendRow({ friend, more }: { friend: Friend; more?: boolean }) {
  const { online, playing } = friend;
  const doing = playing ? gameInWords(playing) : online ? t`Online` : t`Offline`;
  return (
    <PersonRow player={friend} note={<Presence online={online}>{doing}</Presence>}>
      {playing && <WatchLink player={friend} />}
      {online && <ChallengeButton player={friend} />}
      {(more || !playing) && <DuelButton player={friend} />}
      {more && <MoreButton player={friend} isFriend />}
    </PersonRow>
  );
}
