"use client";

import type { ReactElement, ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  tone?: "danger" | "primary";
  onConfirm: () => void;
  /** Called on either answer. */
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, confirmLabel, tone = "danger", onConfirm, onClose, children } = props;
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button tone={tone} onClick={confirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="sm" onClose={onClose} footer={footer}>
      <div className="space-y-3 text-muted">{children}</div>
    </Dialog>
  );
}
