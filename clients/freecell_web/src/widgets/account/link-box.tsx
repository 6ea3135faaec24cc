import { asked } from "#state/remote.ts";
import { Button } from "#ui/button.tsx";
import { Field } from "#ui/fields.tsx";
import { Loaded } from "#ui/states.tsx";
import { copyText } from "#widgets/share.ts";
import { t } from "#words";
import "./link-box.css";

/** Scanners need this many light modules round a code. */
const QUIET_ZONE = 4;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A link to take to another device: as a QR code, and as text to copy. */
export function LinkBox({ url }: { url: string }) {
  const copy = <Button label={t`Copy`} icon="copy" onClick={() => copyText(url, t`Link copied`)} />;
  return (
    <div class="stack">
      <div class="link-box-picture">
        <QrCode url={url} />
      </div>
      <Field label={t`Link`} button={copy}>
        <input value={url} dir="ltr" readOnly onFocus={(event) => event.currentTarget.select()} />
      </Field>
      {LOOPBACK.test(new URL(url).hostname) && (
        <small>{t`This server’s address works only on the computer that it runs on.`}</small>
      )}
    </div>
  );
}

/** Black on white in both themes, which every scanner reads. */
export function QrCode({ url }: { url: string }) {
  return (
    <Loaded of={asked("qr", { text: url }, { fixed: true })}>
      {({ rows }) => <Modules rows={rows} />}
    </Loaded>
  );
}

function Modules({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index + QUIET_ZONE} ${y + QUIET_ZONE + 0.5}h${run[0].length}`,
    ),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t`The link as a QR code`}>
      <rect width={size} height={size} rx={1.5} fill="#fff" />
      <path d={runs.join("")} stroke="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
