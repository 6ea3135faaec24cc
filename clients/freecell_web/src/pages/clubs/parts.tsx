// What the parts of a club's page share.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { connection } from "#connection/connection.ts";
import { locale } from "#i18n/language.ts";
import { loadPhrases, say, type Text } from "#i18n/text.ts";
import type { ClubInfo, ClubPlayer, Requests } from "#messages";
import { clubView, type TableKind } from "#state/clubs.ts";
import { isMe } from "#state/me.ts";
import { publicUrl } from "#state/site.ts";
import { query, setQuery } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Field, Segmented } from "#ui/fields.tsx";
import { toastError } from "#ui/toast.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { shareText } from "#widgets/share.ts";
import { t } from "#words";

const FIRST_ROWS = 15;
const LONGEST_NAME = 40;

/** Whether a row is the visitor's. */
export const isOwn = ({ player }: { player: string }) => isMe(player);

/** Undefined for a visitor who is no member. */
export const roleIn = (club: ClubInfo) => club.members.find(isOwn)?.role;

/** Shows the reply to a change at once, ahead of its event. */
export function showChanged({ club }: { club: ClubInfo }) {
  const view = clubView(club.id);
  if (view.value) view.set({ ...view.value, club });
}

type Settings = Omit<Requests["club.configure"], "club">;

/** A control shows its new value at once, and the old one again if the change is refused. */
export function configure(club: ClubInfo, settings: Settings) {
  showChanged({ club: { ...club, ...settings } as ClubInfo });
  connection.request("club.configure", { club: club.id, ...settings }).catch((error) => {
    toastError(error);
    showChanged({ club });
  });
}

/** The address's choice, or else the club's. Before a club had handicaps there was one table. */
export function tableKind(club: ClubInfo, lastDay: string): TableKind {
  const isChosen = (query("table") ?? club.leading) === "handicap";
  return isChosen && lastDay >= club.handicaps_from ? "handicap" : "time";
}

export function TableChoice({ club, lastDay }: { club: ClubInfo; lastDay: string }) {
  if (lastDay < club.handicaps_from) return null;
  const options = tableOptions();
  return (
    <Segmented
      label={t`Table`}
      options={club.leading === "handicap" ? options.reverse() : options}
      value={tableKind(club, lastDay)}
      onChange={(table) => setQuery({ table })}
    />
  );
}

export const tableOptions = (): { value: TableKind; label: string }[] => [
  { value: "time", label: t`True times` },
  { value: "handicap", label: t`With handicaps` },
];

export function ShareButton({ name, lines, path }: { name: string; lines: Text[]; path: string }) {
  const share = async () => {
    await loadPhrases();
    await shareText([...lines.map((line) => say(line)), publicUrl(path)].join("\n"));
  };
  return <Button label={t`Share`} aria-label={name} size="small" icon="share" onClick={share} />;
}

interface ShortenedProps<Row> {
  rows: Row[];
  children: (rows: Row[]) => ComponentChildren;
}

/** A list's first rows and the visitor's own, with a button for the rest. */
export function Shortened<Row extends { player: string }>({ rows, children }: ShortenedProps<Row>) {
  const showsAll = useSignal(false);
  const kept = rows.filter((row, index) => showsAll.value || index < FIRST_ROWS || isOwn(row));
  const count = rows.length;
  return (
    <>
      {children(kept)}
      {kept.length < count && (
        <Button
          label={t`Show all ${count}`}
          onClick={() => (showsAll.value = true)}
          kind="quiet"
          size="small"
        />
      )}
    </>
  );
}

/** "Ann and Bob", as links. */
export function Names({ players }: { players: ClubPlayer[] }) {
  const parts = new Intl.ListFormat(locale.value).formatToParts(players.map((_, at) => `${at}`));
  return parts.map(({ type, value }) =>
    type === "element" ? <PlayerLink player={players[Number(value)]} /> : value,
  );
}

export const HeldNote = () => (
  <p class="notice">{t`A result waits for a moderator, so this may still change.`}</p>
);

interface NameProps {
  label: string;
  name?: string;
  button?: ComponentChildren;
}

export const NameField = ({ label, name, button }: NameProps) => (
  <Field label={label} button={button}>
    <input
      name="name"
      defaultValue={name}
      required
      maxLength={LONGEST_NAME}
      dir="auto"
      autocomplete="off"
    />
  </Field>
);
