"use client";

import { useEffect, type ReactElement } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { Loading } from "@/components/ui/Placeholder";
import { redo, saveBench, undo, useBench } from "@/lib/stores/deck-bench";
import { Toolbar } from "./Toolbar";
import { useBenchAddress } from "./use-bench-address";

const loading = (): ReactElement => <Loading label="Laying out the cards" />;
const CombatBuilder = onDemand(async () => (await import("@/components/combat/DeckBuilder")).DeckBuilder, {
  loading,
});
const ResonanceBuilder = onDemand(
  async () => (await import("@/components/resonance/DeckBuilder")).DeckBuilder,
  { loading },
);

export function Decks(): ReactElement {
  useBenchAddress();
  useShortcuts();
  const deck = useBench(({ bench }) => bench?.deck);
  if (!deck) return loading();
  return (
    <>
      <Toolbar deck={deck} />
      {deck.game === "combat" ? <CombatBuilder deck={deck} /> : <ResonanceBuilder deck={deck} />}
    </>
  );
}

/** Ctrl or Cmd with Z, Shift+Z, Y and S. */
function useShortcuts(): void {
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
