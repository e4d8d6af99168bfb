import { Ban, LogOut } from "lucide-react";
import { Fragment, useEffect, type ReactElement, type ReactNode } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { Button, LinkButton } from "@/components/ui/Button";
import { onDemand } from "@/components/ui/on-demand";
import { EmptyState } from "@/components/ui/Placeholder";
import type { Refusal } from "@/lib/engine/core/result";
import type { Account } from "@/lib/protocol/online/pilot";
import { endsSession, goOnline, useAccount } from "@/lib/stores/online/account";
import { RecoveryCodeDialog } from "./account/RecoveryCodeDialog";
import { ErrorPage, LoadingPage } from "./status-pages";

const AccountButton = onDemand(async () => (await import("./account/AccountDialog")).AccountButton);

/** Signs the player in, as a new guest if need be. Rooms know a pilot by name, so a new name joins them afresh. */
export function RequireAccount({ children }: { children: (account: Account) => ReactNode }): ReactElement {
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
  if (!failure) return <LoadingPage label="Contacting the server" />;
  return endsSession(failure) ? <SignedOut reason={failure} /> : <ErrorPage refusal={failure} />;
}

/** A whole page that says why this tab's session ended. */
function SignedOut({ reason: { code, message } }: { reason: Refusal }): ReactElement {
  const isBanned = code === "banned";
  const isSwitched = code === "switched-in-other-tab";
  const actions = isBanned ? (
    <LinkButton tone="primary" href="/">
      Play solo
    </LinkButton>
  ) : (
    <>
      {!isSwitched && (
        <AccountButton opens="sign-in" account={null} tone="primary" size="md">
          Sign in
        </AccountButton>
      )}
      <Button tone={isSwitched ? "primary" : "plain"} onClick={goOnline}>
        Keep playing
      </Button>
    </>
  );
  return (
    <PageShell>
      <h1 className="sr-only">Online</h1>
      <EmptyState icon={isBanned ? Ban : LogOut} title={isBanned ? "Banned" : "Signed out"} action={actions}>
        {message} {!isBanned && !isSwitched && "Sign in, or keep playing as a guest."}
      </EmptyState>
    </PageShell>
  );
}
