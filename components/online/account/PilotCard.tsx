import { KeyRound, LifeBuoy, LogOut, Pencil, Ticket, UserCog } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button, LinkButton } from "@/components/ui/Button";
import { counted } from "@/lib/engine/core/words";
import { LADDERS, type Account } from "@/lib/protocol/online/pilot";
import { notify } from "@/lib/stores/notices";
import { signOut, useSecurity } from "@/lib/stores/online/account";
import { LADDER_NAMES } from "../modes";
import { RankMeter } from "../Rank";
import { AccountButton } from "./AccountDialog";
import { AccountSettings } from "./AccountSettings";

/** On a narrow card, a longer name leaves room only for the icon of Account. */
const SHORT_NAME = 12;

async function leave(): Promise<void> {
  const refusal = await signOut();
  notify({ tone: "info", text: refusal?.message ?? "You are signed out, and playing as a guest." });
}

export function PilotCard({ account }: { account: Account }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { security } = useSecurity(account);
  return (
    <section
      aria-label="Your pilot"
      className="panel grid grid-cols-2 items-center gap-x-4 gap-y-3 px-4 py-3 md:grid-cols-[minmax(0,1.25fr)_minmax(0,1fr)_minmax(0,1fr)] lg:gap-x-10"
    >
      <div className="min-w-0 space-y-1.5 max-md:col-span-2">
        <div className="flex items-center gap-2">
          <h2 className="truncate font-display text-xl font-bold">{account.name}</h2>
          <AccountButton
            opens="rename"
            account={account}
            tone="ghost"
            icon={Pencil}
            aria-label="Change your name"
          />
          <Button size="sm" tone="ghost" icon={UserCog} className="-ml-2" onClick={() => setOpen(true)}>
            <span className={account.name.length > SHORT_NAME ? "max-lg:sr-only" : undefined}>Account</span>
          </Button>
        </div>
        <div className="flex flex-wrap gap-1.5">
          {account.isGuest ? (
            <>
              <AccountButton opens="register" account={account} icon={KeyRound}>
                Keep this pilot
              </AccountButton>
              <AccountButton opens="sign-in" account={account} tone="ghost">
                Sign in
              </AccountButton>
            </>
          ) : (
            <Button size="sm" icon={LogOut} onClick={leave}>
              Sign out
            </Button>
          )}
          {security?.hasRecoveryCode === false && (
            <AccountButton opens="recovery-code" account={account} icon={LifeBuoy} className="*:text-warn">
              <span>Get a recovery code</span>
            </AccountButton>
          )}
          {account.tokens > 0 && (
            <LinkButton size="sm" icon={Ticket} href="/cards/combat" className="*:text-legendary">
              <span>{counted(account.tokens, "token")}</span>
            </LinkButton>
          )}
        </div>
      </div>
      {LADDERS.map((ladder) => (
        <RankMeter key={ladder} label={LADDER_NAMES[ladder]} points={account.points[ladder]} />
      ))}
      {isOpen && <AccountSettings account={account} onClose={() => setOpen(false)} />}
    </section>
  );
}
