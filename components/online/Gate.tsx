import { Fragment, useEffect, type ReactElement, type ReactNode } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { Loading } from "@/components/ui/Placeholder";
import type { Account } from "@/lib/protocol/online/pilot";
import { goOnline, useAccount } from "@/lib/stores/online/account";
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
  const { account, failure } = useAccount();
  useEffect(() => void goOnline(), []);
  if (!account) return failure ? <Trouble refusal={failure} /> : <Waiting label="Contacting the server" />;
  return <Fragment key={`${account.id}/${account.name}`}>{children(account)}</Fragment>;
}
