import clsx from "clsx";
import { useState, type ReactElement } from "react";
import { Handicaps } from "@/components/game/run/LaunchFields";
import { SummaryPart } from "@/components/game/run/RunSummary";
import { Toggle } from "@/components/ui/Choice";
import { Dialog } from "@/components/ui/Dialog";
import { Tip } from "@/components/ui/Tip";
import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { namedCard } from "@/lib/engine/combat/effects";
import {
  buildTuning,
  canUpgrade,
  kitOf,
  modulesOf,
  playerShip,
  type RunBuild,
} from "@/lib/engine/combat/expedition/loadout";
import { tierText } from "@/lib/engine/combat/expedition/text";
import { shipOf } from "@/lib/engine/combat/ships";
import type { Tuning } from "@/lib/engine/combat/tuning";
import { upgradeOf } from "@/lib/engine/combat/variants";
import { tally } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { CardDetail } from "../card/CardDetail";
import { CardComponent } from "../CardComponent";
import { shipFigures } from "../setup/ship-figures";
import { ModuleLine } from "./Modules";

export function ShipFigures({ run, className }: { run: RunBuild; className?: string }): ReactElement {
  const { hull, maxHull } = run.build;
  const { shield, energyPerTurn, refill = 0 } = playerShip(run);
  const figures = shipFigures({
    hull: hull < maxHull ? `${hull}/${maxHull}` : hull,
    shield,
    energy: energyPerTurn,
    // With the turn's own draw.
    hand: refill + 1,
  });
  return (
    <dl className={clsx("flex flex-wrap gap-x-4 text-sm low:gap-x-2.5 low:text-xs", className)}>
      {figures.map(({ label, value, icon: Icon, colour }) => (
        <div key={label} className="flex items-center gap-1.5 low:gap-1">
          <dt className="flex items-center gap-1 text-muted">
            <Icon aria-hidden className={clsx("size-3.5", colour)} />
            {label}
          </dt>
          <dd className="font-display text-[1.15em] font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each card once with its number of copies, cheapest first. */
export function stacksOf(cards: readonly CardId[], tuning: Tuning): [CardId, number][] {
  return [...tally(cards)].sort(
    ([a], [b]) => tuning.cards[a].cost - tuning.cards[b].cost || cardOf(a).name.localeCompare(cardOf(b).name),
  );
}

export function CardTag({ children }: { children: string }): ReactElement {
  return (
    <span className="absolute top-0 right-0 rounded-full border border-faint bg-deep px-1.5 font-display text-xs font-bold">
      {children}
    </span>
  );
}

interface ShownCardProps {
  card: CardId;
  tuning: Tuning;
  tag?: string;
}

/** A card that can only be looked at, and opens at full size. */
export function ShownCard({ card, tuning, tag }: ShownCardProps): ReactElement {
  return (
    <Tip bare openOnTap content={<CardDetail card={card} tuning={tuning} />}>
      <button type="button" className="relative block w-full cursor-help rounded-lg">
        <CardComponent card={card} tuning={tuning} />
        {tag && <CardTag>{tag}</CardTag>}
      </button>
    </Tip>
  );
}

interface DeckCardsProps {
  run: RunBuild;
  /** Draws each card as it would be once upgraded. */
  upgraded?: boolean;
  /** Sets the columns. */
  className: string;
}

/** The ship's power, and then its deck. */
export function DeckCards({ run, upgraded, className }: DeckCardsProps): ReactElement {
  const cards = run.build.deck.map((card) =>
    upgraded && canUpgrade(run.config, card) ? upgradeOf(card) : card,
  );
  const tuning = buildTuning(run, cards);
  return (
    <ul aria-label="Power and deck" className={clsx("grid gap-2", className)}>
      <li>
        <ShownCard card={namedCard(kitOf(run.config).power)} tuning={tuning} tag="Power" />
      </li>
      {stacksOf(cards, tuning).map(([card, copies]) => (
        <li key={card}>
          <ShownCard card={card} tuning={tuning} tag={copies > 1 ? `×${copies}` : undefined} />
        </li>
      ))}
    </ul>
  );
}

export const READABLE_CARDS = "grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))]";

/** All that the run has put together. */
export function BuildDialog({ run, onClose }: { run: RunBuild; onClose: () => void }): ReactElement {
  const [upgraded, setUpgraded] = useState(false);
  const { ship, tier, content } = run.config;
  const modules = modulesOf(run);
  return (
    <Dialog title={`Your ${shipOf(ship).name}`} size="lg" onClose={onClose}>
      <div className="space-y-4">
        <div className="-mt-2 flex flex-wrap items-center justify-between gap-x-6 text-sm">
          <ShipFigures run={run} />
          <Toggle label="Show upgrades" checked={upgraded} onChange={setUpgraded} />
        </div>
        {modules.length > 0 && (
          <SummaryPart title={counted(modules.length, "module")}>
            <div className="grid gap-x-4 gap-y-2 sm:grid-cols-2">
              {modules.map((module) => (
                <ModuleLine key={module.id} module={module} />
              ))}
            </div>
          </SummaryPart>
        )}
        <SummaryPart title={counted(run.build.deck.length, "card")}>
          <DeckCards run={run} upgraded={upgraded} className={READABLE_CARDS} />
        </SummaryPart>
        {tier > 0 && (
          <SummaryPart title={`Tier ${tier}`}>
            <Handicaps tier={tier} textOf={(one) => tierText(content, one)} />
          </SummaryPart>
        )}
      </div>
    </Dialog>
  );
}
