// A race as it goes and as it went, in a plot and in words.

import { formatDuration } from "#i18n/format.ts";
import type { RaceInfo } from "#messages";
import { now } from "#state/clock.ts";
import { decidingMoment, gapMs, type Lead, leads, type RacerCourse } from "#state/races/course.ts";
import { useCourses } from "#state/races/courses.ts";
import { racerName } from "#state/races/words.ts";
import { LinkButton } from "#ui/button.tsx";
import { Name } from "#ui/name.tsx";
import { Plural, Trans, t } from "#words";
import { CoursePlot } from "./course-plot.tsx";

const MOST_CHANGES_TOLD = 4;
/** So that a replay shows what led up to a moment. */
const RUN_UP_MS = 5000;

export function LiveStory({ info }: { info: RaceInfo }) {
  const courses = useCourses(info);
  if (!courses?.length) return null;
  const latestMs = courses.map(({ steps }) => steps[steps.length - 1][0]);
  const nowMs = Math.max(now() - (info.starts_ms ?? 0), ...latestMs, 1000);
  const spells = leads(courses, nowMs);
  const changes = spells.map((lead, index) => ({ lead, before: spells[index - 1] }));
  return (
    <div class="race-course stack">
      <h2 class="race-gap" key={Math.floor(nowMs / 1000)}>
        <Gap courses={courses} leader={spells.at(-1)?.course} nowMs={nowMs} />
      </h2>
      <CoursePlot courses={courses} nowMs={nowMs} />
      <div class="race-changes numeric" role="log" aria-label={t`Changes of lead`}>
        {changes
          .slice(-MOST_CHANGES_TOLD)
          .toReversed()
          .map(({ lead, before }) => (
            <p key={lead.fromMs}>
              <small>{formatDuration(lead.fromMs)}</small> <Change lead={lead} before={before} />
            </p>
          ))}
      </div>
    </div>
  );
}

function Gap(props: { courses: RacerCourse[]; leader?: RacerCourse; nowMs: number }) {
  const { courses, leader, nowMs } = props;
  if (!leader) return t`Nobody is ahead yet`;
  const name = racerName(leader.racer);
  if (leader.racer.status === "won") {
    const time = formatDuration(leader.racer.elapsed_ms);
    return (
      <Trans>
        <Name>{name}</Name> has won in {time}
      </Trans>
    );
  }
  const second = courses.find((one) => one !== leader && one.racer.status === "playing");
  if (!second)
    return (
      <Trans>
        <Name>{name}</Name> is the only one still playing
      </Trans>
    );
  const other = racerName(second.racer);
  if (second.racer.solved >= leader.racer.solved) {
    return (
      <Trans>
        <Name>{name}</Name> and <Name>{other}</Name> are level
      </Trans>
    );
  }
  const seconds = Math.max(Math.round(gapMs(leader, second, nowMs) / 1000), 1);
  return (
    <Trans>
      <Name>{name}</Name> is <Plural value={seconds} one="# second" other="# seconds" /> ahead of{" "}
      <Name>{other}</Name>
    </Trans>
  );
}

function Change({ lead, before }: { lead: Lead; before?: Lead }) {
  const name = racerName(lead.course.racer);
  if (!before)
    return (
      <Trans>
        <Name>{name}</Name> gets ahead first.
      </Trans>
    );
  const other = racerName(before.course.racer);
  return (
    <Trans>
      <Name>{name}</Name> takes the lead from <Name>{other}</Name>.
    </Trans>
  );
}

export function FinalStory({ info }: { info: RaceInfo }) {
  const courses = useCourses(info);
  if (!courses?.length) return null;
  return (
    <div class="race-course stack">
      <h2>{t`How it went`}</h2>
      <CoursePlot courses={courses} />
      <DecidingMoment id={info.id} courses={courses} />
    </div>
  );
}

function DecidingMoment({ id, courses }: { id: string; courses: RacerCourse[] }) {
  const moment = decidingMoment(courses);
  if (!moment) return null;
  const pair = [moment.winner.racer, moment.other.racer];
  const [[name, other], time] = [pair.map(racerName), formatDuration(moment.atMs)];
  const replay = `/race/${id}?compare=${pair.map(({ game }) => game)}`;
  return (
    <div class="row race-moment">
      <p>
        {moment.kind === "passed" ? (
          <Trans>
            Decided at {time}, when <Name>{name}</Name> took the lead from <Name>{other}</Name> for
            good.
          </Trans>
        ) : (
          <Trans>
            Decided at {time}, when <Name>{name}</Name> pulled clear of <Name>{other}</Name>.
          </Trans>
        )}
      </p>
      <LinkButton
        label={t`See that moment`}
        href={`${replay}&at=${Math.max(moment.atMs - RUN_UP_MS, 0)}`}
        size="small"
        icon="play"
      />
    </div>
  );
}
