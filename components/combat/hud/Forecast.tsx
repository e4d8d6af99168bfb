import {
  Crosshair,
  HeartCrack,
  Layers,
  Reply,
  Skull,
  Trash,
  TriangleAlert,
  Zap,
  type LucideIcon,
} from "lucide-react";
import type { ReactElement } from "react";
import { percent } from "@/lib/engine/combat/glossary";
import { damageTotal, ofSeat, otherSeat } from "@/lib/engine/combat/ship-state";
import type { CombatPreview } from "@/lib/engine/combat/types";
import { listed } from "@/lib/engine/core/words";
import { useDuel, usePlan, useSpot } from "./duel-context";
import styles from "./queue.module.css";

interface Fact {
  icon: LucideIcon;
  text: string;
  colour: string;
}

/** A chance this close to 1 is a sum of branches that cover every case. */
const CERTAIN = 1 - 1e-9;

function replyFact({ taken, dealt }: NonNullable<CombatPreview["reply"]>): Fact {
  const losses = (["shield", "hull"] as const).filter((layer) => taken[layer] > 0);
  const back = damageTotal(dealt) > 0 ? `; they lose ${damageTotal(dealt)}` : "";
  const cost = losses.map((layer) => `−${taken[layer]} ${layer}`).join(", ") || "no harm";
  const colour = taken.hull > 0 ? "text-bad" : losses.length > 0 ? "text-warn" : "text-good";
  return { icon: Reply, text: `Reply: ${cost}${back}`, colour };
}

function factsOf(
  preview: CombatPreview,
  jettisoned: number,
  foeDiscards: number,
  usualEnergy: number,
): Fact[] {
  const { winChance, lossChance, backfireChance, taken, reply, draws, nextTurnEnergy } = preview;
  const facts: (Fact | false)[] = [
    winChance > 0 && {
      icon: Crosshair,
      text:
        winChance > CERTAIN
          ? reply
            ? "Wins, but after their turn"
            : "Lethal"
          : `${percent(winChance)} to win`,
      colour: "text-good",
    },
    lossChance > 0 && {
      icon: Skull,
      text: lossChance > CERTAIN ? "You will lose" : `${percent(lossChance)} to lose`,
      colour: "text-bad",
    },
    backfireChance > 0 && {
      icon: TriangleAlert,
      text: `${percent(backfireChance)} backfire`,
      colour: "text-warn",
    },
    damageTotal(taken) > 0 && {
      icon: HeartCrack,
      text: `You take ${damageTotal(taken)}`,
      colour: "text-bad",
    },
    reply !== null && replyFact(reply),
    nextTurnEnergy !== usualEnergy && {
      icon: Zap,
      text: `${nextTurnEnergy} energy next turn`,
      colour: "text-energy",
    },
    draws > 0 && { icon: Layers, text: `Draw ${draws}`, colour: "text-ink" },
    foeDiscards > 0 && { icon: Layers, text: `They discard ${foeDiscards}`, colour: "text-good" },
    jettisoned > 0 && { icon: Trash, text: `Jettison ${jettisoned}`, colour: "text-muted" },
  ];
  return facts.filter((fact) => fact !== false);
}

function breakdownOf({ dealt, deploymentDamage, systemDamage, backfireChance }: CombatPreview): string {
  const layers = (["barrier", "shield", "hull"] as const).filter((layer) => dealt[layer] > 0);
  return [
    listed(layers.map((layer) => `${dealt[layer]} ${layer}`)),
    dealt.armour > 0 && `armour stops ${dealt.armour}`,
    deploymentDamage > 0 && `${deploymentDamage} by deployments`,
    systemDamage > 0 && `${systemDamage} by triggers`,
    backfireChance > 0 && layers.length > 0 && "if nothing backfires",
  ]
    .filter(Boolean)
    .join(", ");
}

/** Exactly what ending the turn now would do. */
export function Forecast({ preview }: { preview: CombatPreview }): ReactElement {
  const jettisoned = usePlan(({ jettison }) => jettison.length);
  const usualEnergy = useDuel(
    ({ view }) => view.tuning.ships[ofSeat(view.ships, view.active).ship].energyPerTurn,
  );
  const foeDiscards = useDuel(({ view }) => {
    const foe = otherSeat(view.active);
    return ofSeat(view.ships, foe).handCount - ofSeat(preview.ships, foe).handCount;
  });
  const damage = damageTotal(preview.dealt);
  const facts = factsOf(preview, jettisoned, foeDiscards, usualEnergy);
  return (
    <div
      role="status"
      aria-label="Forecast"
      data-silent={damage === 0 && facts.length === 0}
      className={styles.forecast}
      data-spot={useSpot("forecast")}
    >
      <p className={styles.total} data-harmless={damage === 0}>
        <b key={damage} className="animate-pop">
          {damage}
        </b>{" "}
        damage
      </p>
      <p className={styles.breakdown}>{breakdownOf(preview)}</p>
      <ul className={styles.facts}>
        {facts.map(({ icon: Icon, text, colour }) => (
          <li key={text} className={colour}>
            <Icon aria-hidden />
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
