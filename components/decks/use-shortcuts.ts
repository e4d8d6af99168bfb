import { useEffect } from "react";
import { redo, saveBench, undo } from "@/lib/stores/deck-bench";

/** Ctrl or Cmd with Z, Shift+Z, Y and S. */
export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener("keydown", runShortcut);
    return () => window.removeEventListener("keydown", runShortcut);
  }, []);
}

function runShortcut(event: KeyboardEvent): void {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  if (!(ctrlKey || metaKey) || !(target instanceof Element) || target.closest("[role=dialog]")) return;
  // A text field has an undo of its own.
  const history = target.matches("input[type=text], input[type=search]")
    ? {}
    : { z: shiftKey ? redo : undo, y: redo };
  const shortcuts: Record<string, (() => void) | undefined> = { ...history, s: saveBench };
  const shortcut = shortcuts[event.key.toLowerCase()];
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}
