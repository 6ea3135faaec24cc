interface Channel<T> {
  on(handler: (value: T) => void, signal?: AbortSignal): void;
  emit(value: T): void;
}

/** Carries values to handlers, each until its signal aborts. One that throws stops no other. */
export function channel<T = void>(): Channel<T> {
  const target = new EventTarget();
  return {
    on(handler, signal) {
      const listener = (event: Event) => handler((event as CustomEvent<T>).detail);
      target.addEventListener("value", listener, { signal });
    },
    emit(detail) {
      target.dispatchEvent(new CustomEvent("value", { detail }));
    },
  };
}
