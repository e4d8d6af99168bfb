"use client";

import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import { Loading } from "@/components/ui/Placeholder";
import { useBench } from "@/lib/stores/deck-bench";
import { Toolbar } from "./Toolbar";
import { useBenchAddress } from "./use-bench-address";
import { useShortcuts } from "./use-shortcuts";

const loading = (): ReactElement => <Loading label="Laying out the cards" />;
const CombatBuilder = dynamic(
  () => import("@/components/combat/DeckBuilder").then((module) => module.DeckBuilder),
  { loading },
);
const ResonanceBuilder = dynamic(
  () => import("@/components/resonance/DeckBuilder").then((module) => module.DeckBuilder),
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
