// Inviting, sharing, files and leaving.

import { connection } from "#connection/connection.ts";
import { formatNumber } from "#i18n/format.ts";
import { closestLanguage, language } from "#i18n/language.ts";
import { loadPhrases } from "#i18n/text.ts";
import type { TournamentInfo } from "#messages";
import { publicUrl } from "#state/site.ts";
import * as facts from "#state/tournaments/tournament.ts";
import * as words from "#state/tournaments/words.ts";
import { Button, LinkButton } from "#ui/button.tsx";
import { confirmDialog, Dialog, openDialog } from "#ui/dialog.tsx";
import { LinkBox } from "#widgets/account/link-box.tsx";
import { saveFile } from "#widgets/download.ts";
import { chatSafe, shareText } from "#widgets/share.ts";
import { t } from "#words";

const MEDALS = ["🥇", "🥈", "🥉"];
const TYPES = { csv: "text/csv", ics: "text/calendar" };

export function Extras({ info }: { info: TournamentInfo }) {
  const { id, state, starts_ms, cancelled, next, club } = info;
  const link = publicUrl(words.tournamentPath(id));
  const download = async (format: keyof typeof TYPES) => {
    const fields = {
      tournament: id,
      format,
      site: location.origin,
      language: closestLanguage([language.value]),
    };
    const { text } = await connection.request("tournament.export", fields, { retry: true });
    saveFile(`tournament-${id}.${format}`, text, TYPES[format]);
  };
  const toClub = club && <LinkButton label={t`The club`} href={`/club/${club}`} icon="friends" />;
  if (state === "finished") {
    return (
      <div class="row">
        {!cancelled && (
          <>
            <Button label={t`Share`} onClick={() => share(info, link)} kind="gold" icon="share" />
            <Button label={t`CSV`} onClick={() => download("csv")} icon="download" />
          </>
        )}
        {next && <LinkButton label={t`Next week’s`} href={words.tournamentPath(next)} />}
        {toClub || <LinkButton label={t`New tournament`} href="/tournament" />}
      </div>
    );
  }
  const showCode = () =>
    void openDialog(() => (
      <Dialog title={t`Scan to join`}>
        <LinkBox url={link} />
      </Dialog>
    ));
  return (
    <div class="row">
      <Button label={t`Invite`} onClick={() => shareText(link)} icon="share" />
      <Button label={t`Show a QR code`} onClick={showCode} icon="qr" iconOnly />
      {state === "waiting" && !!starts_ms && (
        <Button label={t`Add to calendar`} onClick={() => download("ics")} icon="calendar" />
      )}
      {toClub}
      {facts.isEntrant(info) && (
        <Button label={t`Leave`} onClick={() => leave(info)} kind="quiet" />
      )}
    </div>
  );
}

/** The shared text does not spoil the deals. */
async function share(info: TournamentInfo, link: string) {
  await loadPhrases();
  const podium = facts.medallists(info).map(({ rank, name, bot, points }) => {
    const who = bot ? t`${{ name: chatSafe(name) }} (bot)` : chatSafe(name);
    return `${MEDALS[rank - 1]} ${who} · ${formatNumber(points)}`;
  });
  const terms = `${words.tournamentTerms(info)} · ${words.entrantCount(info.entrants)}`;
  const result = info.held ? [t`A result waits for a moderator`] : podium;
  await shareText([chatSafe(words.tournamentName(info)), terms, ...result, link].join("\n"));
}

async function leave(info: TournamentInfo) {
  const mayReturn = info.format !== "live" || facts.hasRoundsToCome(info);
  const question = {
    title: t`Leave this tournament?`,
    text: mayReturn
      ? t`An unfinished game is given up. Your results stay, and you can join again.`
      : t`An unfinished game is given up. Your results stay.`,
    confirm: t`Leave`,
    danger: true,
  };
  const hasPlayed = facts.ownRow(info)?.results.some(Boolean);
  if (!hasPlayed || (await confirmDialog(question)))
    await facts.change(info.id, "tournament.leave");
}
