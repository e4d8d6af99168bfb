import { useId, useState, type ComponentProps, type ReactElement, type SubmitEvent } from "react";
import type * as z from "zod/mini";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { Refusal } from "@/lib/engine/core/result";
import { nameSchema, passwordSchema, recoveryCodeSchema, type Account } from "@/lib/protocol/online/pilot";
import { notify } from "@/lib/stores/notices";
import {
  changePassword,
  deleteAccount,
  recover,
  register,
  rename,
  replaceRecoveryCode,
  signIn,
} from "@/lib/stores/online/account";

interface Field {
  label: string;
  type: "text" | "password";
  autoComplete: string;
  schema: z.ZodMiniType;
}

const FIELDS = {
  name: { label: "Name", type: "text", autoComplete: "username", schema: nameSchema },
  code: { label: "Recovery code", type: "text", autoComplete: "off", schema: recoveryCodeSchema },
  password: { label: "Password", type: "password", autoComplete: "current-password", schema: passwordSchema },
  firstPassword: {
    label: "Password",
    type: "password",
    autoComplete: "new-password",
    schema: passwordSchema,
  },
  newPassword: {
    label: "New password",
    type: "password",
    autoComplete: "new-password",
    schema: passwordSchema,
  },
} satisfies Record<string, Field>;

type Values = Record<keyof typeof FIELDS, string>;

interface Form {
  title: string;
  text?: string;
  /** Leaves the present guest behind, if there is one. */
  replacesGuest?: boolean;
  fields: (keyof Values)[];
  button: string;
  isDangerous?: boolean;
  /** Absent where a recovery code appears, which says enough. */
  done?: string;
  send(values: Values): Promise<Refusal | null>;
}

const DELETION = {
  title: "Delete your account",
  text: "Your name, ranks, tokens and foils go for good. Your opponents keep their games, against “Former pilot”. Decks and cards saved in this browser stay.",
  button: "Delete for good",
  isDangerous: true,
  done: "Your account is deleted. You are now a new guest.",
};

const FORMS = {
  rename: {
    title: "Change your name",
    text: "Other pilots see it, and challenge you by it.",
    fields: ["name"],
    button: "Change name",
    done: "Your name is changed.",
    send: ({ name }) => rename(name),
  },
  register: {
    title: "Keep your pilot",
    text: "With a password you can sign in from any browser. Your ranks, tokens and games stay yours. In place of an email address, you get a recovery code.",
    fields: ["name", "firstPassword"],
    button: "Save pilot",
    send: ({ name, firstPassword }) => register({ name, password: firstPassword }),
  },
  "sign-in": {
    title: "Sign in",
    replacesGuest: true,
    fields: ["name", "password"],
    button: "Sign in",
    done: "You are signed in.",
    send: ({ name, password }) => signIn({ name, password }),
  },
  recover: {
    title: "Recover your pilot",
    text: "Enter the code that you saved. If that is lost too, the host of this server can issue one.",
    replacesGuest: true,
    fields: ["code", "newPassword"],
    button: "Set password",
    send: ({ code, newPassword }) => recover({ code, newPassword }),
  },
  "change-password": {
    title: "Change your password",
    text: "Every other browser is signed out. Your recovery code stays as it is.",
    fields: ["password", "newPassword"],
    button: "Change password",
    done: "Your password is changed.",
    send: ({ password, newPassword }) => changePassword({ password, newPassword }),
  },
  "recovery-code": {
    title: "Get a recovery code",
    text: "It lets you set a new password if you lose this one. Any earlier code stops working.",
    fields: ["password"],
    button: "Show the code",
    send: ({ password }) => replaceRecoveryCode(password),
  },
  delete: { ...DELETION, fields: ["password"], send: ({ password }) => deleteAccount(password) },
  "delete-guest": { ...DELETION, fields: [], send: () => deleteAccount() },
} satisfies Record<string, Form>;

export type AccountForm = keyof typeof FORMS;

interface AccountDialogProps {
  form: AccountForm;
  account: Account | null;
  onClose: () => void;
}

function AccountDialog({ form: first, account, onClose }: AccountDialogProps): ReactElement {
  const [form, setForm] = useState(first);
  const { title, text, replacesGuest, fields, button, isDangerous, done, send }: Form = FORMS[form];
  const id = useId();
  const name = replacesGuest ? "" : (account?.name ?? "");
  const [values, setValues] = useState<Values>({
    name,
    code: "",
    password: "",
    firstPassword: "",
    newPassword: "",
  });
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const [issue] = fields.flatMap(
      (field) => FIELDS[field].schema.safeParse(values[field]).error?.issues ?? [],
    );
    setBusy(true);
    const refusal = issue ?? (await send(values));
    setBusy(false);
    if (refusal) return setProblem(refusal.message);
    if (done) notify({ tone: "success", text: done });
    onClose();
  }

  function startRecovery(): void {
    setProblem(null);
    setForm("recover");
  }

  const footer = (
    <>
      <p role="alert" className="w-full text-sm text-bad empty:hidden">
        {problem}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button tone={isDangerous ? "danger" : "primary"} type="submit" form={id} aria-disabled={busy}>
        {button}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="sm" footer={footer} onClose={onClose}>
      <form id={id} className="space-y-3" onSubmit={submit}>
        <p className="text-sm text-muted empty:hidden">
          {[
            text,
            replacesGuest &&
              account &&
              "The guest that you are now, with its ranks and games, is left behind.",
          ]
            .filter(Boolean)
            .join(" ")}
        </p>
        {fields.map((field) => (
          <label key={field} className="block">
            <span className="eyebrow">{FIELDS[field].label}</span>
            <input
              type={FIELDS[field].type}
              value={values[field]}
              autoComplete={FIELDS[field].autoComplete}
              // This form takes the place of another, whose focus has gone with it.
              autoFocus={field === "code"}
              autoCapitalize="none"
              spellCheck={false}
              className="field mt-1 w-full"
              onChange={({ target }) => setValues((typed) => ({ ...typed, [field]: target.value }))}
            />
          </label>
        ))}
        {form === "sign-in" && (
          <button
            type="button"
            className="min-h-8 text-sm text-accent hover:underline"
            onClick={startRecovery}
          >
            Lost your password?
          </button>
        )}
        {!isSecureContext && fields.some((field) => FIELDS[field].type === "password") && (
          <p className="text-sm text-muted">
            This connection is not encrypted. Don&apos;t use a password that guards anything else.
          </p>
        )}
      </form>
    </Dialog>
  );
}

interface AccountButtonProps extends ComponentProps<typeof Button> {
  opens: AccountForm;
  account: Account | null;
}

export function AccountButton({ opens, account, ...button }: AccountButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" {...button} onClick={() => setOpen(true)} />
      {open && <AccountDialog form={opens} account={account} onClose={() => setOpen(false)} />}
    </>
  );
}
