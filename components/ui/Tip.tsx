"use client";

import clsx from "clsx";
import { Tooltip } from "radix-ui";
import { useState, type DOMAttributes, type ReactElement, type ReactNode } from "react";
import { useLongPress } from "./use-long-press";

const HOVER_MS = 250;

interface TipProps {
  content: ReactNode;
  side?: "top" | "right" | "bottom" | "left";
  /** No panel behind the content, as for an enlarged card. */
  bare?: boolean;
  /** For a trigger that does nothing else: a tap opens the tip too. */
  openOnTap?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** One focusable element. */
  children: ReactElement;
}

/** A tooltip that opens on hover, focus or a long press, and closes on Escape or a press anywhere. */
export function Tip({
  content,
  side = "top",
  bare,
  openOnTap,
  onOpenChange,
  children,
}: TipProps): ReactElement {
  const [open, setShown] = useState(false);
  const setOpen = (next: boolean): void => {
    setShown(next);
    onOpenChange?.(next);
  };
  const longPress = useLongPress(() => setOpen(true));
  // Radix leaves alone an event whose default has been prevented.
  const handlers: DOMAttributes<HTMLElement> = {
    ...(!openOnTap && longPress),
    onClick(event) {
      if (!openOnTap) return;
      event.preventDefault();
      setOpen(true);
    },
    onPointerLeave: (event) => event.pointerType !== "mouse" && event.preventDefault(),
    onFocus: (event) => !event.currentTarget.matches(":focus-visible") && event.preventDefault(),
  };
  return (
    <Tooltip.Provider delayDuration={HOVER_MS} skipDelayDuration={0} disableHoverableContent>
      <Tooltip.Root open={open} onOpenChange={setOpen}>
        <Tooltip.Trigger asChild {...handlers}>
          {children}
        </Tooltip.Trigger>
        {open && (
          <Tooltip.Portal>
            <Tooltip.Content
              side={side}
              sideOffset={8}
              collisionPadding={8}
              // A tap then falls on the wrapper, which closes the tip and presses nothing under it.
              className={clsx(
                "pointer-events-none! z-60 animate-fade-in",
                !bare && "panel max-w-72 bg-deep px-3 py-2 text-sm leading-snug shadow-xl",
              )}
            >
              {content}
            </Tooltip.Content>
          </Tooltip.Portal>
        )}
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
