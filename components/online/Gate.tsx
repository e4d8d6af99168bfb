import { Fragment, useEffect, type ReactElement, type ReactNode } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { Loading } from "@/components/ui/Placeholder";
import type { Refusal } from "@/lib/engine/core/result";
import type { Account } from "@/lib/protocol/online/pilot";
import { endsSession, goOnline, useAccount } from "@/lib/stores/online/account";
import { SignedOut } from "./account/SignedOut";
import { RecoveryCodeDialog } from "./account/RecoveryCodeDialog";
import { Trouble } from "./Trouble";

export function Waiting({ label }: { label: string }): ReactElement {
  return (
    <PageShell>
      <h1 className="sr-only">Online</h1>
      <Loading label={label} />
    </PageShell>
  );
}

/** Signs the player in, as a new guest if need be. Rooms know a pilot by name, so a new name joins them afresh. */
export function Gate({ children }: { children: (account: Account) => ReactNode }): ReactElement {
  const { account, failure, recoveryCode } = useAccount();
  useEffect(() => void goOnline(), []);
  return (
    <>
      {account ? (
        <Fragment key={`${account.id}/${account.name}`}>{children(account)}</Fragment>
      ) : (
        <NoAccount failure={failure} />
      )}
      {account && recoveryCode && <RecoveryCodeDialog name={account.name} code={recoveryCode} />}
    </>
  );
}

function NoAccount({ failure }: { failure: Refusal | null }): ReactElement {
  if (!failure) return <Waiting label="Contacting the server" />;
  return endsSession(failure) ? <SignedOut reason={failure} /> : <Trouble refusal={failure} />;
}
