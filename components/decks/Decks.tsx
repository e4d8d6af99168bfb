"use client";

import type { ReactElement } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { Loading } from "@/components/ui/Placeholder";
import { useBench } from "@/lib/stores/deck-bench";
import { Toolbar } from "./Toolbar";
import { useBenchAddress } from "./use-bench-address";
import { useShortcuts } from "./use-shortcuts";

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
