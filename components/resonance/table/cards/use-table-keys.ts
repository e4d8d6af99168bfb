import { useEffect, useEffectEvent, type RefObject } from "react";

const TAKES_KEYS = "[role=dialog], [role=alertdialog], input:not([type=range]), textarea, select";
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
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent) => {
    // Escape skips playback for someone with a mouse, too.
    if (key !== "Escape") byKeyboard = true;
    if (key.toLowerCase() !== "p" || ctrlKey || metaKey || altKey || repeat) return;
    if (!(target instanceof Element && target.closest(TAKES_KEYS))) confirm();
  });
  useEffect(() => {
    const onPointer = (): void => void (byKeyboard = false);
    window.addEventListener("keydown", onKey);
    window.addEventListener("pointerdown", onPointer);
    return () => {
      window.removeEventListener("keydown", onKey);
      window.removeEventListener("pointerdown", onPointer);
    };
  }, []);

  useEffect(() => {
    if (promptId && byKeyboard && document.activeElement?.matches(GIVES_UP_FOCUS))
      layer.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [layer, promptId]);
}
