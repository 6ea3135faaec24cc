import { formatDate } from "#i18n/format.ts";
import { say } from "#i18n/text.ts";
import { medals } from "#state/profile.ts";
import { query } from "#ui/address.ts";
import { Page } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { t } from "#words";
import { MedalFace } from "./medal.tsx";

export default function MedalsPage() {
  const name = query("player") ?? undefined;
  return (
    <Page title={t`Medals`}>
      <div class="row spread">
        <h1>{t`Medals`}</h1>
        {name && <PlayerLink player={{ name }} />}
      </div>
      <p class="muted">{t`They come from ranked wins: no hints, no pause, and timed by the server.`}</p>
      <Loaded of={medals(name)}>
        {(all) => (
          <ul class="panel medal-list">
            {all.medals
              .toSorted((one, other) => (other.earned_ms ?? 0) - (one.earned_ms ?? 0))
              .map((medal) => (
                <li key={medal.key}>
                  <MedalFace medal={medal} />
                  <div>
                    <strong>{say(medal.title)}</strong>
                    <small>{say(medal.deed)}</small>
                    {medal.earned_ms && (
                      <small>{t`Earned ${{ date: formatDate(medal.earned_ms) }}`}</small>
                    )}
                  </div>
                </li>
              ))}
          </ul>
        )}
      </Loaded>
    </Page>
  );
}
