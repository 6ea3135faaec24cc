import { signal } from "@preact/signals";
import { RequestError } from "#connection/errors.ts";
import { sleep } from "#connection/timers.ts";
import { account, isCodeOwed, newCode } from "#state/account.ts";
import { publicUrl } from "#state/site.ts";
import { address } from "#ui/address.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useLifetime } from "#ui/lifetime.ts";
import { siteName } from "#ui/page.tsx";
import { toast } from "#ui/toast.tsx";
import { saveFile } from "#widgets/download.ts";
import { copyText } from "#widgets/share.ts";
import { Trans, t } from "#words";
import "./account.css";

const RETRY_MS = 500;
const REMINDER_MS = 20_000;

/** How many requests for a code are on their way from this tab. */
const codesAsked = signal(0);

/**
 * Sends a request whose reply holds a recovery code, and shows the code. If the reply is lost, a
 * code may have been made that nobody has seen, so `again` is sent until the server answers.
 */
export async function askForCode<Reply extends { recovery_code: string | null }>(
  name: string,
  send: () => Promise<Reply>,
  again = send,
) {
  const wasOwed = isCodeOwed.peek();
  codesAsked.value++;
  isCodeOwed.value = true;
  try {
    for (let isFirst = true; ; isFirst = false) {
      try {
        const reply = await (isFirst ? send : again)();
        if (reply.recovery_code) newCode.value = { name: name.trim(), code: reply.recovery_code };
        isCodeOwed.value = wasOwed && !reply.recovery_code;
        return reply;
      } catch (error) {
        if (!(error instanceof RequestError && error.isOutcomeUnknown)) {
          if (isFirst) isCodeOwed.value = wasOwed;
          throw error;
        }
        await sleep(error.retryMs + RETRY_MS);
      }
    }
  } finally {
    codesAsked.value--;
  }
}

/** On every page: a new code, or a reminder after a visit that closed before its code came. */
export function RecoveryCodeNotice() {
  if (newCode.value) return <CodeDialog {...newCode.value} />;
  return isCodeMissing() && address.value.pathname !== "/account" ? <Reminder /> : null;
}

export const isCodeMissing = () =>
  isCodeOwed.value && !codesAsked.value && !!account.value?.claimed;

function Reminder() {
  useLifetime((signal) => {
    const words = (
      <Trans>
        Your recovery code did not reach you. <a href="/account">Make a new one</a>
      </Trans>
    );
    signal.addEventListener("abort", toast(words, { ms: REMINDER_MS }));
  });
  return null;
}

function CodeDialog({ name, code }: { name: string; code: string }) {
  const close = () => {
    newCode.value = null;
  };
  const lines = [
    `${siteName.value}, ${publicUrl("/account")}`,
    t`Name: ${name}`,
    t`Recovery code: ${code}`,
  ];
  const save = () => saveFile("freecell-recovery-code.txt", `${lines.join("\n")}\n`, "text/plain");
  return (
    <Dialog
      title={t`Your recovery code`}
      onClose={close}
      ignoresBackdrop
      actions={<Button label={t`I have kept it`} onClick={close} kind="primary" />}
    >
      <p>{t`If you forget your password, this code gets you back in. It is shown only now.`}</p>
      <p class="recovery-code" dir="ltr" translate={false}>
        {code}
      </p>
      <div class="row">
        <Button label={t`Copy`} icon="copy" onClick={() => copyText(code)} />
        <Button label={t`Save as a file`} icon="download" onClick={save} />
      </div>
    </Dialog>
  );
}
