import { connection } from "#connection/connection.ts";
import { asked } from "#state/remote.ts";
import { Button } from "#ui/button.tsx";
import { confirmDialog, openDialog } from "#ui/dialog.tsx";
import { Field } from "#ui/fields.tsx";
import { FormDialog } from "#ui/form-dialog.tsx";
import { Loaded } from "#ui/states.tsx";
import { toast } from "#ui/toast.tsx";
import { InviteButton } from "#widgets/account/invites.tsx";
import { Setting, SettingsPanel } from "#widgets/account/settings-panel.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { t } from "#words";

const staff = asked(
  "admin.staff",
  {},
  { changedBy: ["admin.add_moderator", "admin.remove_moderator"] },
);

export const People = ({ isPrivate }: { isPrivate: boolean }) => (
  <div class="stack">
    <Loaded of={staff}>
      {({ moderators }) => (
        <SettingsPanel title={t`Moderators`}>
          {moderators.map(({ player, name, owner }) => (
            <Setting
              key={player}
              title={<PlayerLink player={{ name }} />}
              text={owner ? t`Owner` : t`Moderator`}
            >
              {!owner && (
                <Button
                  label={t`Remove`}
                  onClick={() => connection.request("admin.remove_moderator", { player })}
                />
              )}
            </Setting>
          ))}
          <Setting
            title={t`Someone to help`}
            text={t`A moderator rules on held wins and reports, and cannot open this page.`}
          >
            <Button label={t`Add a moderator`} icon="plus" onClick={askForModerator} />
          </Setting>
        </SettingsPanel>
      )}
    </Loaded>
    <SettingsPanel title={t`Invites`}>
      {isPrivate ? (
        <>
          <Setting title={t`New members`} text={t`Every member can make invite links too.`}>
            <InviteButton />
          </Setting>
          <Setting title={t`A link has got out?`} text={t`Those who have joined stay.`}>
            <Button label={t`Withdraw all links`} onClick={withdrawInvites} />
          </Setting>
        </>
      ) : (
        <Setting
          title={t`This server is public`}
          text={t`Nobody needs an invite. You can make it private under Settings.`}
        />
      )}
    </SettingsPanel>
  </div>
);

function askForModerator() {
  const add = ({ player }: Record<string, string>) =>
    connection.request("admin.add_moderator", { player: player.trim() });
  openDialog(() => (
    <FormDialog title={t`Add a moderator`} confirm={t`Add`} onSubmit={add}>
      <Field label={t`Player’s name`} help={t`They must have set a password.`}>
        <input name="player" required autocomplete="off" dir="auto" />
      </Field>
    </FormDialog>
  ));
}

async function withdrawInvites() {
  const isSure = await confirmDialog({
    title: t`Withdraw all invite links?`,
    text: t`No link that anyone has made so far will work.`,
    confirm: t`Withdraw all links`,
  });
  if (!isSure) return;
  await connection.request("admin.revoke_invites", {}, { retry: true });
  toast(t`No invite link works any more.`);
}
