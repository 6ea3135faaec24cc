import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#words";
import { visit } from "./address.ts";
import { Button } from "./button.tsx";
import { classes } from "./dom.ts";
import { ToastShelf } from "./toast.tsx";

interface Opened {
  render: (close: () => void) => ComponentChildren;
  close: () => void;
}

const opened = signal<Opened[]>([]);
const modal = signal<string[]>([]);
const Closer = createContext(() => {});

visit.subscribe(() => {
  for (const { close } of opened.peek()) close();
});

/**
 * Shows the `Dialog` that `render` gives, which follows signals like any component. Resolves when
 * it has closed, as it also does when the page is left or the signal aborts.
 */
export function openDialog(render: Opened["render"], signal?: AbortSignal) {
  return new Promise<void>((resolve) => {
    const close = () => {
      opened.value = opened.peek().filter((one) => one.close !== close);
      resolve();
    };
    opened.value = [...opened.peek(), { render, close }];
    signal?.addEventListener("abort", close);
  });
}

/** Closes the dialog that `openDialog` opened around this component. */
export const useCloseDialog = () => useContext(Closer);

export interface DialogProps {
  title: ComponentChildren;
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  /** For what a stray tap beside it must not lose. */
  ignoresBackdrop?: boolean;
  /** Needed only where it is rendered in a page, and not by `openDialog`. */
  onClose?: () => void;
  children?: ComponentChildren;
}

/** A modal dialog. Escape, the backdrop and its own button close it. */
export function Dialog(props: DialogProps) {
  const { title, actions, wide, class: more, ignoresBackdrop, onClose, children } = props;
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  const closeOpened = useCloseDialog();
  const close = () => (onClose ?? closeOpened)();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    modal.value = [...modal.peek(), id];
    return () => {
      dialog?.close(); // which gives the focus back
      modal.value = modal.peek().filter((one) => one !== id);
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog", wide && "wide", more)}
      aria-labelledby={id}
      onClose={close}
      onMouseDown={(event) => event.target === element.current && !ignoresBackdrop && close()}
    >
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
        {actions && <div class="row dialog-actions">{actions}</div>}
        <Button label={t`Close`} onClick={close} kind="quiet" icon="close" iconOnly />
      </div>
      {modal.value.at(-1) === id && <ToastShelf />}
    </dialog>
  );
}

interface Question {
  title: ComponentChildren;
  text: ComponentChildren;
  confirm: string;
  cancel?: string;
  danger?: boolean;
}

/** Asks before something that cannot be taken back. */
export async function confirmDialog({ title, text, confirm, cancel, danger }: Question) {
  let isConfirmed = false;
  await openDialog((close) => {
    const agree = () => {
      isConfirmed = true;
      close();
    };
    const actions = (
      <>
        <Button label={cancel ?? t`Cancel`} onClick={close} />
        <Button label={confirm} onClick={agree} kind={danger ? "danger" : "primary"} />
      </>
    );
    return (
      <Dialog title={title} actions={actions}>
        {text && <p>{text}</p>}
      </Dialog>
    );
  });
  return isConfirmed;
}

const Rendered = ({ render, close }: Opened) => (
  <Closer.Provider value={close}>{render(close)}</Closer.Provider>
);

/** What lies over the page. All that is outside a modal dialog is inert, so toasts go into it. */
export function Overlays() {
  return (
    <>
      {opened.value.map((one) => (
        <Rendered key={one} {...one} />
      ))}
      {modal.value.length === 0 && <ToastShelf />}
    </>
  );
}
