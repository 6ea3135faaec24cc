import { connection } from "#connection/connection.ts";
import type { SetPrivacy } from "#messages";
import { isPrivateServer } from "#state/account.ts";
import { friends } from "#state/friends.ts";
import { Segmented } from "#ui/fields.tsx";
import { Loaded } from "#ui/states.tsx";
import { toastError } from "#ui/toast.tsx";
import { t } from "#words";
import "./privacy.css";

type Privacy = SetPrivacy["privacy"];

/** The choice of who may watch, and what it means. */
export function PrivacyChoice() {
  const all: { value: Privacy; label: string; meaning: string }[] = [
    {
      value: "everyone",
      label: t`Everyone`,
      meaning: t`Your games are listed for anyone to watch.`,
    },
    {
      value: "link",
      label: t`By link`,
      meaning: t`Friends and clubmates see when you play. Others need a game’s link.`,
    },
    { value: "friends", label: t`Friends`, meaning: t`Only friends and clubmates can watch.` },
    { value: "nobody", label: t`Nobody`, meaning: t`Friends see only that you are online.` },
  ];
  // Where all are friends, the first three choices are one.
  const options = isPrivateServer.value ? all.slice(2) : all;
  const choose = (privacy: Privacy) => {
    if (friends.value) friends.set({ ...friends.value, privacy });
    connection.request("privacy", { privacy }).catch((error) => {
      toastError(error);
      friends.refresh();
    });
  };
  return (
    <Loaded of={friends}>
      {({ privacy }) => {
        const chosen = options.find(({ value }) => value === privacy) ?? options[0];
        return (
          <div class="stack privacy-choice">
            <Segmented
              label={t`Who may watch`}
              options={options}
              value={chosen.value}
              onChange={choose}
            />
            <p>{chosen.meaning}</p>
          </div>
        );
      }}
    </Loaded>
  );
}
