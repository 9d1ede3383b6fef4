import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import type * as z from "zod/mini";
import { useCommand } from "../../hooks/data/use-command";
import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import { hasCode } from "../../protocol/errors";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Modal } from "../../ui/overlays/modal";
import { SchemaForm, type SchemaFormProps } from "../form/schema-form";
import { useMay } from "../use-may";
import { useWords } from "../use-words";
import { useChanges } from "./changes";

type FormOptions<C extends Call> = Pick<
  SchemaFormProps<InputOf<C>>,
  "fixed" | "omit" | "choices" | "initial" | "scope" | "note"
>;

export interface ActionProps<C extends Call> extends FormOptions<C> {
  readonly call: C;
  /** On the button, and over the dialog. */
  readonly label: string;
  /** Whom or what it is done to, and what follows from it. */
  readonly about?: string;
  readonly icon?: LucideIcon;
  readonly look?: "primary" | "small" | "smallPrimary";
  /** A wide dialog, whose button saves. */
  readonly editor?: boolean;
  /** What the form's button says, if not the same as this one. */
  readonly submit?: string;
  /** Fields that members change too. Each is sent only if it was edited. */
  readonly contested?: readonly string[];
  readonly onDone?: (result: ResponseOf<C>) => void;
}

/** Each opening is a new intent, so the command lives here and not with the button. */
export function ActionDialog<C extends Call>(
  props: Omit<ActionProps<C>, "icon" | "look"> & { readonly onClose: () => void },
): ReactNode {
  const {
    call,
    label,
    about,
    editor,
    submit: said,
    contested = [],
    onDone,
    onClose,
    ...form
  } = props;
  const { t, refusal } = useWords();
  const command = useCommand(call);
  const { announce } = useChanges();
  const [openedOn] = useState(() => new Map<string, unknown>(Object.entries(form.initial ?? {})));

  async function submit(input: InputOf<C>): Promise<void> {
    const edited = Object.entries(input).filter(
      ([name, value]) => !contested.includes(name) || value !== openedOn.get(name),
    );
    try {
      const result = await command.submit(Object.fromEntries(edited) as InputOf<C>);
      announce(editor ? t("form.saved") : t("form.done", { action: label }));
      onDone?.(result);
    } catch (error) {
      if (!hasCode(error, "approval_needed")) throw error;
      announce(t("errors.approval_needed"));
    }
    onClose();
  }

  return (
    <Modal
      title={label}
      description={about}
      size={editor ? "form" : undefined}
      keepsOnClickOutside
      onClose={onClose}
    >
      {command.error && <Alert>{refusal(command.error)}</Alert>}
      <SchemaForm
        {...form}
        schema={call.request as z.ZodMiniType<unknown, InputOf<C>>}
        action={said ?? (editor ? t("form.save") : label)}
        onSubmit={submit}
        onCancel={onClose}
      />
    </Modal>
  );
}

/** A button that opens the form for a call. Where `fixed` leaves no field, it only asks. A role that may not make the call has no button. */
export function Action<C extends Call>({ icon, look, ...dialog }: ActionProps<C>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!useMay()(dialog.call.permission)) return null;

  return (
    <>
      <Button
        size={look?.startsWith("small") ? "small" : "medium"}
        variant={look === "primary" || look === "smallPrimary" ? "primary" : "secondary"}
        icon={icon}
        onClick={() => setOpen(true)}
      >
        {dialog.label}
      </Button>
      {isOpen && <ActionDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
