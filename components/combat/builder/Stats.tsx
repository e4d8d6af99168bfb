import type { ReactElement } from "react";
import { StatCard } from "@/components/decks/Stats";
import { BarChart, ColumnChart } from "@/components/ui/charts";
import { averageCost, COSTS, countWith } from "@/lib/decks/combat/stats";
import { CATEGORIES, RARITIES } from "@/lib/engine/combat/cards";
import { peakEnergy, type CombatDeck } from "@/lib/engine/combat/deck";
import { shipOf } from "@/lib/engine/combat/ships";
import { capitalised } from "@/lib/engine/core/words";
import { CATEGORY_EMBLEMS, rarityColour } from "../card/emblems";

export function Stats({ deck }: { deck: CombatDeck }): ReactElement {
  const { cards } = deck;
  const ship = shipOf(deck.ship);
  const peak = peakEnergy(deck);
  const curve = COSTS.map((cost) => ({
    label: String(cost),
    value: countWith(cards, "cost", cost),
    colour: cost > peak ? "var(--color-bad)" : "var(--color-energy)",
  }));
  const categories = CATEGORIES.map((category) => ({
    label: capitalised(category),
    value: countWith(cards, "category", category),
    colour: CATEGORY_EMBLEMS[category].colour,
  }));
  const rarities = RARITIES.map((rarity) => ({
    label: capitalised(rarity),
    value: countWith(cards, "rarity", rarity),
    colour: rarityColour(rarity),
  }));
  const figures = { Hull: ship.hull, Shield: ship.shield, Energy: ship.energyPerTurn, Hand: ship.handSize };

  return (
    <>
      <StatCard title="Cost curve" figure={`Average ${averageCost(cards).toFixed(1)}`}>
        <ColumnChart axis="Cost" data={curve} />
      </StatCard>
      <StatCard title="Categories">
        <BarChart data={categories} />
      </StatCard>
      <StatCard title="Rarities">
        <BarChart data={rarities} />
      </StatCard>
      <StatCard title={ship.name} figure={`Peak energy ${peak}`}>
        <dl className="mb-2 flex justify-between text-center">
          {Object.entries(figures).map(([label, value]) => (
            <div key={label} className="flex flex-col-reverse">
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="font-display text-xl font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
        <p className="text-xs text-muted">{ship.style}</p>
      </StatCard>
    </>
  );
}
