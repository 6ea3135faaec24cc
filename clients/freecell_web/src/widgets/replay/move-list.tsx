import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { formatDuration, formatNumber } from "#i18n/format.ts";
import type { Review } from "#messages";
import type { Playback } from "#state/replay/playback.ts";
import { type Step, stepLabel } from "#state/replay/steps.ts";
import { notation } from "#table/settings.ts";
import { classes } from "#ui/dom.ts";
import { t } from "#words";

const RED_CARD = /((?:10|.)[♦♥])/;

interface Props {
  playback: Playback;
  timed: boolean;
  review?: Review | null;
}

/** The steps of what is shown, a row each. It is one stop for the Tab key. */
export function MoveList({ playback, timed, review }: Props) {
  const { steps, at, branch } = playback;
  const element = useRef<HTMLOListElement>(null);
  const row = (step: Step, index: number, isCurrent = false) => (
    <Row
      key={index}
      step={step}
      seq={index}
      isCurrent={isCurrent}
      timed={timed && !branch}
      review={branch ? null : review}
      onClick={() => playback.go(index)}
    />
  );
  // Preact passes over an element that it has drawn before, so a step redraws two rows.
  const rows = useMemo(() => steps.map((step, index) => row(step, index)), [steps, review]);

  useLayoutEffect(() => {
    const list = element.current as HTMLElement;
    const current = list.querySelector("[aria-current]") as HTMLElement;
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
    const resizing = new ResizeObserver(() => reveal(list, current));
    resizing.observe(list);
    return () => resizing.disconnect();
  }, [steps, at]);

  return (
    <ol
      ref={element}
      class={classes("move-list numeric", notation.value && "notation")}
      aria-label={t({ message: "Moves", context: "their list" })}
    >
      {rows.with(at, row(steps[at], at, true))}
    </ol>
  );
}

/** Scroll no further than it takes to show a row and its neighbours. */
function reveal(list: HTMLElement, { offsetTop: top, offsetHeight: height }: HTMLElement) {
  const margin = Math.min(2 * height, (list.clientHeight - height) / 2);
  const least = top + height + margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), top - margin);
}

interface RowProps extends Omit<Props, "playback"> {
  step: Step;
  seq: number;
  isCurrent: boolean;
  onClick(): void;
}

function Row({ step, seq, isCurrent, timed, review, onClick }: RowProps) {
  const isMove = step.cards.length > 0;
  const Words = step.undone ? "del" : "span";
  const words = stepLabel(step)
    .split(RED_CARD)
    .map((part, place) =>
      place % 2 ? (
        <span key={part} class="red-card">
          {part}
        </span>
      ) : (
        part
      ),
    );
  return (
    <li>
      <button
        type="button"
        class={classes("move", step.undone && "undone", !isMove && "aside")}
        tabIndex={isCurrent ? 0 : -1}
        aria-current={isCurrent ? "step" : undefined}
        onClick={onClick}
      >
        <small>{isMove && step.moves}</small>
        <b dir="ltr" translate={false}>
          {isMove && step.action}
        </b>
        <Words>{words}</Words>
        <span>{review && remark(review, seq)}</span>
        <small>{timed && seq > 0 && thinkingTime(step.thinkingMs)}</small>
      </button>
    </li>
  );
}

function remark({ losing_move, detours }: Review, seq: number) {
  if (losing_move?.seq === seq) return <span class="badge bad">{t`Lost here`}</span>;
  const cost = detours.find(({ first_seq }) => first_seq === seq)?.cost;
  return cost && <span class="badge gold">{t`Detour +${cost}`}</span>;
}

function thinkingTime(ms: number) {
  if (ms >= 60_000) return formatDuration(ms);
  const seconds = formatNumber(ms / 1000, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return t`${seconds} s`;
}
