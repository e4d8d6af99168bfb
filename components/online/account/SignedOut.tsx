import { Ban, LogOut } from "lucide-react";
import type { ReactElement } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { Button, LinkButton } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/Placeholder";
import type { Refusal } from "@/lib/engine/core/result";
import { goOnline } from "@/lib/stores/online/account";
import { AccountButton } from "./AccountButton";

/** A whole page that says why this tab's session ended. */
export function SignedOut({ reason: { code, message } }: { reason: Refusal }): ReactElement {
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
