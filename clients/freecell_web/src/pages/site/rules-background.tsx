import type { ComponentChildren } from "preact";
import { formatNumber } from "#i18n/format.ts";
import { MAX_DEAL } from "#rules/variants.ts";
import { Trans, t } from "#words";

/** Each child is a point. */
const Points = ({ children }: { children: ComponentChildren[] }) => (
  <ul class="guide-points">
    {children.map((point) => (
      <li>{point}</li>
    ))}
  </ul>
);

export const Scoring = () => (
  <Points>
    <Trans>
      <strong>Time</strong> runs on the server’s clock, from when you are shown the cards to your
      winning move. Only a practice game can be paused.
    </Trans>
    <Trans>
      <strong>Moves</strong> count one each, whether you move a card or a whole run. Automatic
      moves, undo and restart are free, but they refund nothing: a move that you take back stays
      counted.
    </Trans>
    <Trans>
      <strong>Par</strong> is the shortest win that our solver has found. There may be a shorter
      one, so par can be beaten.
    </Trans>
    <Trans>
      <strong>The daily</strong> gives everyone the same cards, and counts your first attempt only.
      An attempt begun before midnight may be finished up to an hour after it.
    </Trans>
    <Trans>
      <strong>Numbered deals</strong> can be practised. Their leaderboards keep your best time and
      your fewest moves.
    </Trans>
    <Trans>
      <strong>Hints</strong> make a game unranked. You can still win it, but not onto a leaderboard.
    </Trans>
  </Points>
);

export const Strategy = () => (
  <Points>
    <Trans>
      <strong>Look before you move.</strong> Find the Aces and Twos, and work out what it costs to
      reach each.
    </Trans>
    <Trans>
      <strong>Borrow cells, do not spend them.</strong> Before you park a card, know how it will get
      out again.
    </Trans>
    <Trans>
      <strong>Empty a column early.</strong> In FreeCell it is worth more than a cell: it doubles
      the run that you can move, and it can be built on.
    </Trans>
    <Trans>
      <strong>Build on high cards.</strong> A run under a King at the top of a column never has to
      move. A run that covers an Ace has to move twice.
    </Trans>
    <Trans>
      <strong>Keep the foundations level.</strong> A 5 that went home early is a 5 that you cannot
      put a 4 on.
    </Trans>
    <Trans>
      <strong>Do not make a move just because you can.</strong> A tidy run in the wrong place is the
      usual way to get stuck.
    </Trans>
  </Points>
);

export const Notation = () => (
  <>
    <p>{t`A move is written as where it comes from, then where it goes. You can type moves at the table this way, and it is how solutions are exported.`}</p>
    <Points>
      <Trans>
        <strong>Columns</strong> are <code>1</code> to <code>9</code>, and <code>0</code> for a
        tenth. <code>27</code> moves from the second column to the seventh.
      </Trans>
      <Trans>
        <strong>Cells</strong> are <code>a</code> to <code>g</code>, then <code>i</code>.{" "}
        <code>3a</code> parks the third column’s last card in the first cell.
      </Trans>
      <Trans>
        <strong>Home</strong> is <code>h</code>. <code>bh</code> sends the second cell’s card to its
        foundation.
      </Trans>
      <Trans>
        <strong>Into an empty column,</strong> add <code>v</code> and how many cards:{" "}
        <code>26v3</code>. Ten to thirteen are <code>a</code> to <code>d</code>.
      </Trans>
    </Points>
  </>
);

export const History = () => (
  <>
    <p>{t`Eight Off is the oldest of the family. In 1968 Martin Gardner’s column in Scientific American described a tighter cousin with four cells, which he had from C. L. Baker. Paul Alfille, a medical student at the University of Illinois, let its columns build in alternating colours, and in 1978 put the result on the PLATO computer system as FreeCell. Even that first version had tournaments and winning streaks.`}</p>
    <p>
      <Trans>
        Jim Horne’s version for Windows brought the game to millions of desks in the 1990s, with
        32,000 numbered deals. Volunteers on the early internet shared them out and won all but one,{" "}
        <a href="/deal/11982">deal 11982</a>, which computers have since proved impossible. Seahaven
        Towers began as Art Cabral’s game for the Macintosh, and Penguin is David Parlett’s
        invention.
      </Trans>
    </p>
  </>
);

const Question = ({ asks, children }: { asks: string; children: ComponentChildren }) => (
  <details>
    <summary>{asks}</summary>
    <p>{children}</p>
  </details>
);

export const Questions = () => (
  <div class="guide-questions">
    <Question asks={t`Can every deal be won?`}>
      {t`Nearly every FreeCell deal can: only eight of the first million cannot. The other games are harsher, so our solver checks every daily and every random deal before you get it. A numbered deal that is proved lost says so.`}
    </Question>
    <Question asks={t`Are these the same deals as Microsoft’s?`}>
      {t`Yes: a number gives the same cards here as in Microsoft FreeCell, and beyond its range the same as in FreeCell Pro, up to ${{ last: formatNumber(MAX_DEAL) }}.`}
    </Question>
    <Question asks={t`Why will my run not move?`}>
      {t`There is too little room to shift it one card at a time. The table always shows how many cards can move; free a cell or empty a column to raise that.`}
    </Question>
    <Question asks={t`Do I need an account?`}>
      <Trans>
        No. You play as a guest, and this browser remembers you. To keep your name and results on
        other devices, <a href="/account">add a password</a>.
      </Trans>
    </Question>
    <Question asks={t`What if I lose my connection?`}>
      {t`Play on. Your moves are sent when the connection returns, even after a reload. The clock keeps running, and stops when the server receives the winning move.`}
    </Question>
    <Question asks={t`Why can I not see my friend’s cards?`}>
      {t`They are playing a daily that you have not finished. Until you have, you see their progress only, so that nothing is spoiled.`}
    </Question>
    <Question asks={t`Can I play with the keyboard?`}>
      <Trans>
        Yes, the whole game. Press <kbd>?</kbd> at the table for the keys.
      </Trans>
    </Question>
  </div>
);
