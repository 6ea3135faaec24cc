// A club's members: who is online, and what an organiser can do about each.

import { connection } from "#connection/connection.ts";
import type { ClubInfo, ClubMember, Clubmate, ClubView } from "#messages";
import { clubmates } from "#state/friends.ts";
import { me } from "#state/me.ts";
import { Button } from "#ui/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "#ui/dialog.tsx";
import { Name } from "#ui/name.tsx";
import { Section } from "#ui/section.tsx";
import { DuelButton } from "#widgets/duels/duel-button.tsx";
import { about, ChallengeButton, WatchLink } from "#widgets/friends/actions.tsx";
import { PeopleList, PersonRow, Presence } from "#widgets/friends/rows.tsx";
import { t } from "#words";
import { isOwn, roleIn, showChanged } from "./parts.tsx";

export function Members({ view: { club } }: { view: ClubView }) {
  const role = roleIn(club);
  const mates = role ? clubmates(club.id).value?.clubmates : [];
  const online = new Map(mates?.map((one) => [one.player, one]));
  const readmit = (player: string) =>
    connection.request("club.readmit", { club: club.id, player }).then(showChanged);
  return (
    <div class="stack club-narrow">
      <Section title={t`Members`} panel>
        <PeopleList>
          {club.members.map((member) => (
            <MemberRow
              key={member.player}
              club={club}
              role={role}
              member={member}
              online={online.get(member.player)}
            />
          ))}
        </PeopleList>
      </Section>
      {club.removed.length > 0 && (
        <Section title={t({ message: "Removed", context: "people" })} panel>
          <PeopleList>
            {club.removed.map((one) => (
              <PersonRow
                key={one.player}
                player={one}
                note={t`Once let back, they can join by the link`}
              >
                <Button
                  {...about(t`Let back`, one)}
                  size="small"
                  onClick={() => readmit(one.player)}
                />
              </PersonRow>
            ))}
          </PeopleList>
        </Section>
      )}
    </div>
  );
}

interface RowProps {
  club: ClubInfo;
  /** The visitor's role in the club. */
  role?: string;
  member: ClubMember;
  online?: Clubmate;
}

function MemberRow({ club, role, member, online }: RowProps) {
  const organises = member.role === "organiser";
  const note = (organises || online) && (
    <span class="row">
      {organises && <span class="badge gold">{t`Organiser`}</span>}
      {online && <Presence online>{online.playing ? t`In a game` : t`Online`}</Presence>}
    </span>
  );
  const manage = () => void openDialog(() => <Managing club={club.id} member={member} />);
  return (
    <PersonRow player={member} note={note}>
      {online?.playing && <WatchLink player={member} />}
      {online && <ChallengeButton player={{ ...member, id: member.player }} />}
      {role && !isOwn(member) && (
        <DuelButton player={{ ...member, id: member.player }} variant={club.variant} />
      )}
      {role === "organiser" && !isOwn(member) && (
        <Button
          {...about(t`Manage`, member)}
          kind="quiet"
          size="small"
          icon="more"
          iconOnly
          onClick={manage}
        />
      )}
    </PersonRow>
  );
}

function Managing({ club, member: { player, name, role } }: { club: string; member: ClubMember }) {
  const close = useCloseDialog();
  const setRole = (whose: string, to: "organiser" | "member") =>
    connection.request("club.set_role", { club, player: whose, role: to }).then(showChanged);
  const handOver = async () => {
    await setRole(player, "organiser");
    await setRole(me.value?.id ?? "", "member");
  };
  const remove = () => connection.request("club.remove", { club, player }).then(showChanged);
  const choice = (label: string, text: string, act: () => Promise<void>, kind?: "danger") => (
    <li>
      <small>{text}</small>
      <Button
        label={label}
        kind={kind}
        size="small"
        act="manage"
        onClick={() => act().then(close)}
      />
    </li>
  );
  return (
    <Dialog title={<Name>{name}</Name>}>
      <ul class="list club-choices">
        {role === "organiser"
          ? choice(t`Stand down`, t`They stay as a member.`, () => setRole(player, "member"))
          : choice(t`Make organiser`, t`They can do all that you can.`, () =>
              setRole(player, "organiser"),
            )}
        {choice(t`Hand over`, t`They organise the club, and you stay as a member.`, handOver)}
        {choice(
          t`Remove`,
          t`They cannot see or join the club until they are let back. The club gets a new link, so that they cannot return as a new guest.`,
          remove,
          "danger",
        )}
      </ul>
    </Dialog>
  );
}
