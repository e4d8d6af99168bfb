import { KEYWORD_NAMES } from "@/lib/engine/combat/glossary";
import type { CombatEvent, Damage } from "@/lib/engine/combat/types";

export type Tone = "hull" | "shield" | "good" | "plain";

/** A number that floats up from a ship, with a word so that colour is never the only sign. */
export interface Figure {
  amount: string;
  label: string;
  tone: Tone;
}

function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function losses({ hull, shield, barrier, armour }: Damage): Figure[] {
  const figures: (Figure | false)[] = [
    hull > 0 && { amount: signed(-hull), label: "Hull", tone: "hull" },
    shield > 0 && { amount: signed(-shield), label: "Shield", tone: "shield" },
    barrier + armour > 0 && { amount: `${barrier + armour}`, label: "Blocked", tone: "plain" },
  ];
  return figures.filter((figure) => figure !== false);
}

/** What floats up from an event's target at its impact, the most important first. */
export function figuresOf(event: CombatEvent): Figure[] {
  switch (event.type) {
    case "attack": {
      const dodged = event.hits.filter((hit) => hit.dodged).length;
      const dodges: Figure = { amount: dodged > 1 ? `${dodged}×` : "", label: "Dodged", tone: "plain" };
      return dodged > 0 ? [...losses(event.damage), dodges] : losses(event.damage);
    }
    case "backfire":
      return [{ amount: "", label: "Backfire", tone: "hull" }, ...losses(event.damage)];
    case "reflect":
    case "burn":
      return losses(event.damage);
    case "repair":
      return event.amount > 0 ? [{ amount: signed(event.amount), label: event.part, tone: "good" }] : [];
    case "status": {
      const tone = event.target === event.seat ? "shield" : "hull";
      return [{ amount: signed(event.amount), label: KEYWORD_NAMES[event.status], tone }];
    }
    default:
      return [];
  }
}
