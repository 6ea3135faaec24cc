import { t } from "#words";
import { Button } from "./button.tsx";
import { Dialog, type DialogProps, useCloseDialog } from "./dialog.tsx";
import { Form, type FormProps } from "./fields.tsx";

interface Props
  extends Pick<DialogProps, "title" | "wide">,
    Pick<FormProps, "onSubmit" | "children"> {
  confirm: string;
  danger?: boolean;
}

/** A form for `openDialog`, which closes once `onSubmit` has succeeded. */
export function FormDialog({ confirm, danger, onSubmit, children, ...dialog }: Props) {
  const close = useCloseDialog();
  const submit: FormProps["onSubmit"] = async (values) => {
    await onSubmit(values);
    close();
  };
  const footer = (
    <div class="row dialog-actions">
      <Button label={t`Cancel`} onClick={close} />
      <Button label={confirm} kind={danger ? "danger" : "primary"} />
    </div>
  );
  return (
    <Dialog {...dialog}>
      <Form onSubmit={submit} footer={footer}>
        {children}
      </Form>
    </Dialog>
  );
}
