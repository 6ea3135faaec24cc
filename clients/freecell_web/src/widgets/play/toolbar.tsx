import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { meantElsewhere } from "#table/keyboard.ts";
import { Button } from "#ui/button.tsx";
import type { IconName } from "#ui/icon.tsx";
import { keyOf } from "#ui/keys.ts";
import { useLifetime } from "#ui/lifetime.ts";
import { toastError } from "#ui/toast.tsx";
import { t } from "#words";

export interface Command {
  label: string;
  icon: IconName;
  /** As `keyOf` names them, or "ctrl+z". None of them is a character of move notation. */
  keys: string[];
  run(): unknown;
  /** It may be a getter: a key or a tap can come before the button has been drawn again. */
  readonly disabled?: boolean;
}

const KEY_CAPS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", End: "End" };

export const keyCap = ([key]: string[]) => KEY_CAPS[key] ?? key.toUpperCase();

/** Gives each command a button and its keys. */
export function Toolbar({ commands }: { commands: Command[] }) {
  /** The commands that are waiting for something, and so do not run again. */
  const busy = useSignal<string[]>([]);
  const latest = useRef(commands);
  latest.current = commands;

  function perform({ keys: [key], run, disabled }: Command) {
    const waiting = !disabled && !busy.peek().includes(key) && run();
    if (!(waiting instanceof Promise)) return;
    busy.value = [...busy.peek(), key];
    waiting.catch(toastError).finally(() => {
      busy.value = busy.peek().filter((other) => other !== key);
    });
  }

  function press(event: KeyboardEvent) {
    if (meantElsewhere(event) || event.altKey) return;
    const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const command = latest.current.find(({ keys }) => keys.includes(held + keyOf(event)));
    if (!command) return;
    event.preventDefault();
    perform(command);
  }
  // On the window, so that the table has had the key first.
  useLifetime((signal) => addEventListener("keydown", press, { signal }));

  return (
    <div class="play-toolbar" role="group" aria-label={t`Game controls`}>
      {commands.map((command) => (
        <Button
          key={command.keys[0]}
          label={command.label}
          icon={command.icon}
          kind="quiet"
          title={`${command.label} (${keyCap(command.keys)})`}
          data-key={command.keys[0]}
          // A disabled button would lose a tap that comes before it is drawn again.
          aria-disabled={command.disabled || undefined}
          tabIndex={command.disabled ? -1 : undefined}
          aria-busy={busy.value.includes(command.keys[0]) || undefined}
          onClick={() => perform(command)}
        />
      ))}
    </div>
  );
}
