import { setting } from "#storage/setting.ts";
import { Button } from "#ui/button.tsx";
import { Linked } from "#ui/linked.tsx";
import { t } from "#words";
import "./announcement.css";

const dismissed = setting<string>("announcement-dismissed", "");

/** The operator's words, on every page but a table, until the visitor dismisses them. */
export function Announcement({ text }: { text: string }) {
  if (text === dismissed.value) return null;
  return (
    <aside class="announcement" aria-label={t`Announcement`}>
      <p>
        <Linked text={text} />
      </p>
      <Button
        label={t`Dismiss the announcement`}
        onClick={() => (dismissed.value = text)}
        kind="quiet"
        icon="close"
        iconOnly
      />
    </aside>
  );
}
