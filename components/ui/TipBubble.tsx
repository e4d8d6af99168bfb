import clsx from "clsx";
import { Popover } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

export interface TipBubbleProps {
  id: string;
  anchor: HTMLElement;
  content: ReactNode;
  side?: "top" | "right" | "bottom" | "left";
  /** No panel behind the content, as for an enlarged card. */
  bare?: boolean;
  onClose: () => void;
}

function leaveFocus(event: Event): void {
  event.preventDefault();
}

/** Closes on Escape, or on a press anywhere. */
export function TipBubble({
  id,
  anchor,
  content,
  side = "top",
  bare,
  onClose,
}: TipBubbleProps): ReactElement {
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={{ current: anchor }} />
      <Popover.Portal>
        <Popover.Content
          id={id}
          role="tooltip"
          side={side}
          sideOffset={8}
          collisionPadding={8}
          onOpenAutoFocus={leaveFocus}
          onCloseAutoFocus={leaveFocus}
          onFocusOutside={leaveFocus}
          className={clsx(
            "pointer-events-none! z-60 animate-fade-in",
            !bare && "panel max-w-72 bg-deep px-3 py-2 text-sm leading-snug shadow-xl",
          )}
        >
          {content}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
