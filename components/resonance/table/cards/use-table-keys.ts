import { useEffect, type RefObject } from "react";
import { useShortcuts } from "@/components/ui/keys";

const INPUTS = ["keydown", "pointerdown"];
const GIVES_UP_FOCUS = "body, [data-confirm], [data-card], [aria-disabled=true], :disabled";

/** Outlives a table, which is made anew after every hand-over. */
let byKeyboard = false;

/**
 * P confirms from anywhere on the table. Played cards take the focus with them, so at each new prompt
 * it is handed back to the cards, for someone who is using the keyboard.
 */
export function useTableKeys(
  layer: RefObject<HTMLElement | null>,
  promptId: string | null | undefined,
  confirm: () => void,
): void {
  useShortcuts((key) => key === "p" && confirm());
  useEffect(() => {
    // Escape skips playback for someone with a mouse, too.
    const note = (event: Event): void =>
      void (byKeyboard = event instanceof KeyboardEvent && (byKeyboard || event.key !== "Escape"));
    for (const type of INPUTS) window.addEventListener(type, note);
    return () => INPUTS.forEach((type) => window.removeEventListener(type, note));
  }, []);

  useEffect(() => {
    if (promptId && byKeyboard && document.activeElement?.matches(GIVES_UP_FOCUS))
      layer.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [layer, promptId]);
}
