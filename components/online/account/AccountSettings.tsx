import { Download, KeyRound, LifeBuoy, Trash2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { downloadText } from "@/components/ui/files";
import type { Account, SignIn } from "@/lib/protocol/online/pilot";
import { notify } from "@/lib/stores/notices";
import { fetchPersonalData, useSecurity } from "@/lib/stores/online/account";
import { useBlockedPilots } from "@/lib/stores/online/blocks";
import { BlockButton } from "../social/BlockAndReport";
import { AccountButton } from "./AccountDialog";

async function downloadData(): Promise<void> {
  const data = await fetchPersonalData();
  if (data.ok) downloadText("tesseract-arena-account.json", data.value);
  else notify({ tone: "info", text: data.refusal.message });
}

export function AccountSettings({
  account,
  onClose,
}: {
  account: Account;
  onClose: () => void;
}): ReactElement {
  const blocked = useBlockedPilots();
  return (
    <Dialog title="Account" onClose={onClose}>
      <div className="space-y-5">
        {!account.isGuest && <SignIns account={account} />}
        <Part title="Blocked pilots">
          {blocked.length === 0 && <Note>Nobody. Press a pilot&apos;s name to block or report them.</Note>}
          <ul>
            {blocked.map((pilot) => (
              <Row key={pilot.id} name={pilot.name}>
                <BlockButton pilot={pilot} size="sm" />
              </Row>
            ))}
          </ul>
        </Part>
        <Part title="Your data">
          <Note>What this server keeps: your ranks, tokens, games, blocks and reports.</Note>
          <div className="flex flex-wrap gap-2">
            <Button size="sm" icon={Download} onClick={downloadData}>
              Download my data
            </Button>
            <AccountButton
              opens={account.isGuest ? "delete-guest" : "delete"}
              account={account}
              tone="danger"
              icon={Trash2}
            >
              Delete account
            </AccountButton>
          </div>
        </Part>
      </div>
    </Dialog>
  );
}

function SignIns({ account }: { account: Account }): ReactElement {
  const { security, failure, endSessions } = useSecurity(account);
  return (
    <>
      <Part title="Password">
        {security?.hasRecoveryCode === false && (
          <Note>You have no recovery code yet. Without one, only the host can replace a lost password.</Note>
        )}
        <div className="flex flex-wrap gap-2">
          <AccountButton opens="change-password" account={account} icon={KeyRound}>
            Change password
          </AccountButton>
          <AccountButton opens="recovery-code" account={account} icon={LifeBuoy}>
            New recovery code
          </AccountButton>
        </div>
      </Part>
      <Part title="Signed in">
        {!security && <Note>{failure?.message ?? "Fetching your sessions…"}</Note>}
        <ul>
          {security?.sessions.map((session) => (
            <Row key={session.id} name={session.device} detail={describeUse(session)}>
              {!session.isCurrent && (
                <Button size="sm" onClick={() => endSessions(session.id)}>
                  Sign out<span className="sr-only"> {session.device}</span>
                </Button>
              )}
            </Row>
          ))}
        </ul>
        {security && security.sessions.length > 2 && (
          <Button size="sm" onClick={() => endSessions()}>
            Sign out all the others
          </Button>
        )}
      </Part>
    </>
  );
}

function describeUse({ isCurrent, lastSeenAt }: SignIn): string {
  if (isCurrent) return "This browser";
  return `Last used ${new Date(lastSeenAt).toLocaleDateString("en-US", { dateStyle: "medium" })}`;
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="space-y-2">
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

function Note({ children }: { children: ReactNode }): ReactElement {
  return <p className="text-sm text-muted">{children}</p>;
}

function Row({
  name,
  detail,
  children,
}: {
  name: string;
  detail?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <li className="flex items-center gap-3 border-line py-1.5 not-last:border-b">
      <div className="min-w-0 flex-1">
        <p className="truncate font-display font-semibold">{name}</p>
        {detail && <p className="text-xs text-muted">{detail}</p>}
      </div>
      {children}
    </li>
  );
}
