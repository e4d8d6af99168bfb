"use client";

import clsx from "clsx";
import { Tooltip } from "radix-ui";
import { useState, type MouseEvent, type ReactElement, type ReactNode } from "react";
import { useLongPress } from "./use-long-press";

interface TipProps {
  content: ReactNode;
  side?: "top" | "right" | "bottom" | "left";
  /** For a trigger that does nothing else: a tap opens the tip too. */
  openOnTap?: boolean;
  /** No panel behind the content, as for an enlarged card. */
  bare?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** One focusable element. */
  children: ReactElement;
}

/** Opens on hover, focus or a long press. */
export function Tip({
  content,
  side = "top",
  openOnTap,
  bare,
  onOpenChange,
  children,
}: TipProps): ReactElement {
  const [open, setOpen] = useState(false);
  const change = (next: boolean): void => {
    setOpen(next);
    onOpenChange?.(next);
  };
  const longPress = useLongPress(() => change(true));
  const tap = (event: MouseEvent): void => {
    // Stops the tooltip from closing on this click.
    event.preventDefault();
    change(true);
  };

  return (
    <Tooltip.Provider delayDuration={250} disableHoverableContent>
      <Tooltip.Root open={open} onOpenChange={change}>
        <Tooltip.Trigger asChild {...(openOnTap ? { onClick: tap } : longPress)}>
          {children}
        </Tooltip.Trigger>
        <Tooltip.Portal>
          <Tooltip.Content
            side={side}
            sideOffset={8}
            collisionPadding={8}
            className={clsx(
              "pointer-events-none z-60 animate-fade-in",
              !bare && "panel max-w-72 bg-deep px-3 py-2 text-sm leading-snug shadow-xl",
            )}
          >
            {content}
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}

/** A keyword in running text, with its meaning a hover or tap away. */
export function Term({ meaning, children }: { meaning: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Tip content={meaning} openOnTap>
      <button
        type="button"
        className="cursor-help underline decoration-faint decoration-dotted underline-offset-3"
      >
        {children}
      </button>
    </Tip>
  );
}
