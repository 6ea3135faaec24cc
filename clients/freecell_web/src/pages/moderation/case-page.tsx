import { isolate } from "#i18n/format.ts";
import type { Case, CaseReplay, CaseResult } from "#messages";
import { makeBoard } from "#rules/board.ts";
import { asked } from "#state/remote.ts";
import { usePlayback } from "#state/replay/playback.ts";
import { timedSteps } from "#state/replay/steps.ts";
import { navigate } from "#ui/address.ts";
import { LinkButton } from "#ui/button.tsx";
import { useTitle } from "#ui/page.tsx";
import { Loaded } from "#ui/states.tsx";
import { PlayerLink } from "#widgets/player-link.tsx";
import { Viewer } from "#widgets/replay/viewer.tsx";
import { t } from "#words";
import { resultCase } from "./case-card.tsx";
import { ResultButtons } from "./rulings.tsx";
import { evidenceWords, gameWords, reportWords, StandingBadge, scoreWords } from "./words.tsx";

/** A result's replay, with its evidence and the rulings. */
export default function CasePage({ game }: { game: string }) {
  return (
    <Loaded page of={asked("moderation.replay", { game }, { fixed: true })}>
      {(replay) => (
        <Loaded page of={resultCase(game)}>
          {(found) => <Replay found={found} replay={replay} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Replay({ found, replay: { game, log } }: { found: Case; replay: CaseReplay }) {
  const result = found.result as CaseResult;
  const playback = usePlayback(() => timedSteps(makeBoard(game.variant, log.start), log.actions));
  const reports = reportWords(found.reports);
  useTitle(t`Moderation · ${{ name: isolate(found.name) }}`);
  return (
    <Viewer
      playback={playback}
      game={game}
      timed
      address={() => location.pathname}
      title={
        <>
          <PlayerLink player={found} /> <StandingBadge {...result} />
        </>
      }
      about={`${scoreWords(result)} · ${gameWords(result)}`}
      actions={
        <LinkButton label={t`Queue`} href="/moderation" kind="quiet" size="small" icon="back" />
      }
      notice={
        <div class="case-notice">
          <div class="row">
            <ResultButtons found={found} size="small" onRuled={() => navigate("/moderation")} />
          </div>
          <p>
            {evidenceWords(result)} {reports && t`Reported for: ${reports}.`}
          </p>
        </div>
      }
    />
  );
}
