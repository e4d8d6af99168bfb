import { useId, useState, type ReactElement, type SubmitEvent } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { Refusal } from "@/lib/engine/core/result";
import { LIMITS } from "@/lib/protocol/online/limits";
import { credentialsSchema, nameSchema, type Account, type Credentials } from "@/lib/protocol/online/pilot";
import { notify } from "@/lib/stores/notices";
import { register, rename, signIn } from "@/lib/stores/online/account";

interface Form {
  title: string;
  text: string;
  button: string;
  done: string;
  password: "new-password" | "current-password" | null;
  send(credentials: Credentials): Promise<Refusal | null>;
}

const FORMS = {
  rename: {
    title: "Change your name",
    text: "Other pilots see it, and challenge you by it.",
    button: "Change name",
    done: "Your name is changed.",
    password: null,
    send: ({ name }) => rename(name),
  },
  register: {
    title: "Keep your pilot",
    text: "With a password you can sign in from any browser. Your ranks, tokens and games stay yours. No email is asked for, so a lost password can't be reset.",
    button: "Save pilot",
    done: "Your pilot is saved.",
    password: "new-password",
    send: register,
  },
  "sign-in": {
    title: "Sign in",
    text: "The guest that you are now, with its ranks and games, is left behind.",
    button: "Sign in",
    done: "You are signed in.",
    password: "current-password",
    send: signIn,
  },
} satisfies Record<string, Form>;

export type AccountForm = keyof typeof FORMS;

interface AccountDialogProps {
  form: AccountForm;
  account: Account;
  onClose: () => void;
}

export function AccountDialog({ form, account, onClose }: AccountDialogProps): ReactElement {
  const { title, text, button, done, password: passwordKind, send }: Form = FORMS[form];
  const id = useId();
  const [name, setName] = useState(form === "sign-in" ? "" : account.name);
  const [password, setPassword] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const { error } = passwordKind
      ? credentialsSchema.safeParse({ name, password })
      : nameSchema.safeParse(name);
    setBusy(true);
    const refusal = error?.issues[0] ?? (await send({ name, password }));
    setBusy(false);
    if (refusal) return setProblem(refusal.message);
    notify({ tone: "success", text: done });
    onClose();
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button tone="primary" type="submit" form={id} aria-disabled={busy}>
        {button}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="sm" footer={footer} onClose={onClose}>
      <form id={id} className="space-y-3" onSubmit={submit}>
        <p className="text-sm text-muted">{text}</p>
        <label className="block">
          <span className="eyebrow">Name</span>
          <input
            value={name}
            maxLength={LIMITS.nameLength.max}
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            className="field mt-1 w-full"
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        {passwordKind && (
          <label className="block">
            <span className="eyebrow">Password</span>
            <input
              type="password"
              value={password}
              autoComplete={passwordKind}
              className="field mt-1 w-full"
              onChange={({ target }) => setPassword(target.value)}
            />
          </label>
        )}
        {passwordKind && !isSecureContext && (
          <p className="text-sm text-muted">
            This connection is not encrypted. Don&apos;t use a password that guards anything else.
          </p>
        )}
        <p role="alert" className="text-sm text-bad empty:hidden">
          {problem}
        </p>
      </form>
    </Dialog>
  );
}
