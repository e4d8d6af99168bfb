import type { DOMAttributes } from "react";

/** A right-click or a long press does what a click, a tap or Enter does. */
export function pickHandlers(pick: () => void): DOMAttributes<HTMLElement> {
  return {
    onClick: pick,
    onContextMenu(event) {
      event.preventDefault();
      pick();
    },
  };
}
