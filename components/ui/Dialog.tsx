"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { useState, type ReactElement, type ReactNode } from "react";
import { Button, IconButton } from "./Button";
import { useJustAppeared } from "./press-guard";

const WIDTHS = { sm: "max-w-md", md: "max-w-xl", lg: "max-w-4xl" };

interface DialogProps {
  title: string;
  /** Without this, the dialog stays until its owner removes it. */
  onClose?: () => void;
  size?: keyof typeof WIDTHS;
  /** For content that has its own heading. */
  hideTitle?: boolean;
  /** Buttons, which stay in view while the content scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  size = "md",
  hideTitle,
  footer,
  children,
}: DialogProps): ReactElement {
  const [opener] = useState(() => (typeof document === "undefined" ? null : document.activeElement));
  const justOpened = useJustAppeared();
  return (
    <Radix.Root open onOpenChange={() => onClose?.()}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 flex animate-fade-in items-center justify-center bg-void/75 p-3">
          <Radix.Content
            aria-describedby={undefined}
            // The second half of the double click that opened it.
            onPointerDownOutside={(event) => justOpened && event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={clsx(
              "panel relative flex max-h-full w-full animate-rise flex-col bg-deep shadow-2xl outline-none",
              WIDTHS[size],
            )}
          >
            <Radix.Title
              className={
                hideTitle ? "sr-only" : "px-5 pt-4 pr-14 max-[22rem]:pl-3 font-display text-xl font-semibold"
              }
            >
              {title}
            </Radix.Title>
            <div className="min-h-0 overflow-y-auto p-5 max-[22rem]:px-3 low:py-3">{children}</div>
            {footer && (
              <div className="flex flex-wrap justify-end gap-2 border-t border-line px-5 py-3 max-[22rem]:px-3 low:py-2">
                {footer}
              </div>
            )}
            {onClose && (
              <IconButton icon={X} label="Close" onClick={onClose} className="absolute top-2.5 right-2.5" />
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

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
