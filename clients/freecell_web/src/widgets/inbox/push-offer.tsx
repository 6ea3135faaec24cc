import { useEffect, useState } from "preact/hooks";
import { needsInstalling, obstacle, pushSettings, turnOn } from "#state/push.ts";
import { setting } from "#storage/setting.ts";
import { Button } from "#ui/button.tsx";
import { toast } from "#ui/toast.tsx";
import { t } from "#words";

const wasOffered = setting("push-offered", false);

/** Asks `question` once in a browser's life. Put it where a push would help. */
export function PushOffer({ question }: { question: string }) {
  const [isOpen, setOpen] = useState(!wasOffered.peek() && (!obstacle() || needsInstalling()));
  const settings = isOpen ? pushSettings.value : undefined;
  const key = settings && !settings.subscribed && settings.key;
  useEffect(() => {
    if (key) wasOffered.value = true;
  }, [key]);
  if (!key) return null;
  const accept = async () => {
    await turnOn(key);
    toast(t`Notifications are on. Choose which under the bell.`);
  };
  return (
    <section class="panel stack" aria-label={t`Notifications`}>
      <strong>{question}</strong>
      {obstacle() && <p>{obstacle()}</p>}
      <div class="row">
        {!obstacle() && <Button label={t`Notify me`} onClick={accept} kind="primary" icon="bell" />}
        <Button label={t`No, thanks`} onClick={() => setOpen(false)} kind="quiet" />
      </div>
    </section>
  );
}
