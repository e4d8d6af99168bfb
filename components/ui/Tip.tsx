"use client";

import { Slot } from "radix-ui";
import {
  useEffect,
  useId,
  useRef,
  useState,
  type DOMAttributes,
  type ReactElement,
  type ReactNode,
} from "react";
import { onDemand } from "./on-demand";
import type { TipBubbleProps } from "./TipBubble";
import { useLongPress } from "./use-long-press";

const TipBubble = onDemand(async () => (await import("./TipBubble")).TipBubble, { preload: true });

const HOVER_MS = 250;

interface TipProps extends Pick<TipBubbleProps, "content" | "side" | "bare"> {
  /** For a trigger that does nothing else: a tap opens the tip too. */
  openOnTap?: boolean;
  onOpenChange?: (open: boolean) => void;
  /** One focusable element. */
  children: ReactElement;
}

/** Opens on hover, focus or a long press. */
export function Tip({ openOnTap, onOpenChange, children, ...bubble }: TipProps): ReactElement {
  const id = useId();
  const trigger = useRef<HTMLElement>(null);
  const hovering = useRef<number>(undefined);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  useEffect(() => () => clearTimeout(hovering.current), []);

  const open = (): void => {
    setAnchor(trigger.current);
    onOpenChange?.(true);
  };
  const close = (): void => {
    clearTimeout(hovering.current);
    setAnchor(null);
    if (anchor) onOpenChange?.(false);
  };
  const longPress = useLongPress(open);
  const handlers: DOMAttributes<HTMLElement> = {
    ...(openOnTap ? { onClick: open } : { ...longPress, onClick: close }),
    onPointerEnter({ pointerType, buttons }) {
      clearTimeout(hovering.current);
      if (pointerType === "mouse" && buttons === 0) hovering.current = window.setTimeout(open, HOVER_MS);
    },
    onPointerDownCapture: () => clearTimeout(hovering.current),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && close(),
    onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && open(),
    onBlur: close,
  };

  return (
    <>
      <Slot.Root ref={trigger} aria-describedby={anchor ? id : undefined} {...handlers}>
        {children}
      </Slot.Root>
      {anchor && <TipBubble id={id} anchor={anchor} onClose={close} {...bubble} />}
    </>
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
