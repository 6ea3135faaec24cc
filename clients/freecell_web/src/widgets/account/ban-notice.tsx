import { connection } from "#connection/connection.ts";
import { Name } from "#ui/name.tsx";
import { t } from "#words";
import "./ban-notice.css";

/** Why the visitor's results do not count. Nothing for one who is not banned. */
export function BanNotice({ class: kind = "notice" }: { class?: string }) {
  const welcome = connection.welcome.value;
  if (!welcome?.banned) return null;
  return (
    <p class={kind}>
      <strong>{t`You are banned, so your results do not count.`}</strong>{" "}
      <Name>{welcome.ban_reason}</Name>
    </p>
  );
}
