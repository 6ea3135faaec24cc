// Tips for the first games. They stand in the status line, so they never cover a card.

import { useLayoutEffect } from "preact/hooks";
import { setting } from "#storage/setting.ts";
import { Button } from "#ui/button.tsx";
import { t } from "#words";
import type { Seat } from "./seat.ts";

const TIPS = 4;
const tipsRead = setting<number>("tips-read", 0);
const touch = matchMedia("(hover: none)");

export const SMALL_TOOL = { kind: "quiet", size: "small", iconOnly: true } as const;

export function useTips({ session }: Seat) {
  const read = tipsRead.value;
  const skipTo = (tip: number) => {
    tipsRead.value = Math.min(tip, TIPS);
  };
  const isShown = session.live && session.game.terms.help !== "forbidden";
  // A tip that has stood through a whole game has been read.
  useLayoutEffect(() => {
    if (isShown) return () => void (session.live || skipTo(tipsRead.peek() + 1));
  }, [isShown]);
  if (read >= TIPS) return null;
  const builds =
    session.board.variant.builds === "suit"
      ? t`Build down in the same suit. A cell holds any one card.`
      : t`Build down in alternating colours. A cell holds any one card.`;
  const tips = touch.matches
    ? [
        t`Drag a card, or tap it and then where it goes.`,
        builds,
        t`Double-tap sends a card to its best place.`,
        t`Hold a buried card to see it.`,
      ]
    : [
        t`Drag a card, or click it and then where it goes.`,
        builds,
        t`Double-click sends a card to its best place. Settings can make that one click.`,
        t`Press ? to see how to play by keyboard.`,
      ];
  return (
    <>
      <span key={read}>{tips[read]}</span>
      {read < TIPS - 1 && (
        <Button
          label={t`Next tip`}
          icon="forward"
          onClick={() => skipTo(read + 1)}
          {...SMALL_TOOL}
        />
      )}
      <Button label={t`Dismiss tips`} icon="close" onClick={() => skipTo(TIPS)} {...SMALL_TOOL} />
    </>
  );
}
