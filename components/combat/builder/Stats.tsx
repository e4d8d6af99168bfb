import type { ReactElement } from "react";
import { StatCard } from "@/components/decks/Stats";
import { BarChart, ColumnChart } from "@/components/ui/charts";
import { averageCost, COSTS, countWith, isSystem } from "@/lib/decks/combat/stats";
import { themesOf } from "@/lib/decks/combat/synergy";
import { CATEGORIES, RARITIES } from "@/lib/engine/combat/cards";
import { peakEnergy, type CombatDeck } from "@/lib/engine/combat/deck";
import { HIGHEST_COST } from "@/lib/engine/combat/effects";
import { shipOf } from "@/lib/engine/combat/ships";
import { TUNING } from "@/lib/engine/combat/tuning";
import { capitalised, counted } from "@/lib/engine/core/words";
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
      <Themes deck={deck} />
      <StatCard title="Cost curve" figure={`Average ${averageCost(cards).toFixed(1)}`}>
        <ColumnChart axis="Cost" data={curve} />
      </StatCard>
      <StatCard title="Categories">
        <BarChart data={categories} />
      </StatCard>
      <StatCard title="Rarities">
        <BarChart data={rarities} />
      </StatCard>
      <StatCard title={ship.name} figure={`Peak energy ${peak < HIGHEST_COST ? peak : `${HIGHEST_COST}+`}`}>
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

function Themes({ deck }: { deck: CombatDeck }): ReactElement {
  const themes = themesOf(deck);
  const systems = deck.cards.filter(isSystem).length;
  const figure = systems > 0 ? `${counted(systems, "system")}, for ${TUNING.maxSystems} places` : undefined;
  return (
    <StatCard title="Themes" figure={figure} className="col-span-full">
      {themes.length === 0 && <p className="text-xs text-muted">No card here builds on another yet.</p>}
      <dl className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-x-3 gap-y-1 text-xs">
        {themes.map(({ name, enablers, payoffs }) => (
          <div key={name}>
            <dt className="font-display text-sm font-semibold">{name}</dt>
            <dd className="text-muted">
              {counted(enablers, "enabler")}, {counted(payoffs, "payoff")}
            </dd>
          </div>
        ))}
      </dl>
    </StatCard>
  );
}
