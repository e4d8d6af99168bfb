import { useState, type ComponentProps, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import type { Account } from "@/lib/protocol/online/pilot";
import { AccountDialog, type AccountForm } from "./AccountDialog";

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
