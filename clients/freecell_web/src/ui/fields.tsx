import {
  type ComponentChildren,
  cloneElement,
  type SelectHTMLAttributes,
  type VNode,
} from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain } from "#connection/errors.ts";
import { useAction } from "./action.ts";
import { classes } from "./dom.ts";
import "./fields.css";

export interface Option<Value = string> {
  value: Value;
  label: string;
}

interface FieldProps {
  label: ComponentChildren;
  help?: ComponentChildren;
  /** Stands beside the control. */
  button?: ComponentChildren;
  class?: string;
  /** The one control, which is given an `id`. */
  children: VNode;
}

/** Labels a control. */
export function Field({ label, help, button, class: more, children }: FieldProps) {
  const id = useId();
  const note = help ? `${id}-help` : undefined;
  return (
    <div class={classes("field", button && "with-button", more)}>
      <label for={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": note })}
      {button}
      {help && <small id={note}>{help}</small>}
    </div>
  );
}

interface Choice<Value> {
  options: readonly Option<Value>[];
  value: Value;
  onChange?: (value: Value) => unknown;
}

type SelectProps<Value> = Choice<Value> &
  Pick<SelectHTMLAttributes, "id" | "name" | "class" | "disabled" | "aria-label">;

/** Without `onChange`, `value` is only the first choice, and its form reads it by `name`. */
export function Select<Value extends string | number | null>(props: SelectProps<Value>) {
  const { options, value, onChange, ...others } = props;
  const [chosen, choose] = useState(value);
  return (
    <select
      {...others}
      value={String((onChange ? value : chosen) ?? "")}
      onChange={({ currentTarget }) =>
        (onChange ?? choose)(options[currentTarget.selectedIndex].value)
      }
    >
      {options.map((option) => (
        <option key={option.value} value={option.value ?? ""}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

interface ToggleProps {
  label: ComponentChildren;
  help?: ComponentChildren;
  name?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => unknown;
}

/** An on/off switch. */
export function Toggle({ label, help, onChange, ...input }: ToggleProps) {
  return (
    <Field label={label} help={help} class="toggle">
      <input
        type="checkbox"
        // biome-ignore lint/a11y/useAriaPropsForRole: a checkbox has its own state
        role="switch"
        onChange={(event) => onChange(event.currentTarget.checked)}
        {...input}
      />
    </Field>
  );
}

/** A few choices side by side, of which one is taken. The label is read out, not shown. */
export function Segmented<Value>(props: Choice<Value> & { label: string }) {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={props.label}>
      {props.options.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange?.(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

export interface FormProps {
  /** Gets the named controls' values. Throw a `refusal` for what is wrong with them. */
  onSubmit: (values: Record<string, string>) => unknown;
  class?: string;
  /** Follows the failure, if there is one. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A form that is busy while it is submitted, and shows its failure below the fields. */
export function Form({ onSubmit, class: more, footer, children }: FormProps) {
  const { busy, run } = useAction();
  const [problem, setProblem] = useState("");
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (problem) line.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  const submit = (event: Event) => {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget as HTMLFormElement)];
    const values = Object.fromEntries(fields.map(([name, value]) => [name, String(value)]));
    setProblem("");
    run(() => onSubmit(values)).catch((error) => setProblem(explain(error)));
  };
  return (
    <form class={classes("stack", more)} aria-busy={busy || undefined} onSubmit={submit}>
      {children}
      <p ref={line} class="form-error" role="alert">
        {problem}
      </p>
      {footer}
    </form>
  );
}
