import { Check, Crown, type LucideIcon, Satellite, Skull, Sparkle, Swords, UserRound } from "lucide-react";
import { shipOf } from "@/lib/engine/combat/ships";
import { capitalised } from "@/lib/engine/core/words";
import type { Contact } from "@/lib/flight/contacts";
import { GATE } from "@/lib/flight/sector";

export interface Emblem {
  icon: LucideIcon;
  /** A CSS colour. */
  colour: string;
  /** What it is, in a few words. */
  caption: string;
}

export function emblemOf(contact: Contact): Emblem {
  switch (contact.kind) {
    case "station":
      return { icon: Satellite, colour: "var(--color-accent)", caption: "Station" };
    case "landmark":
      return {
        icon: Sparkle,
        colour: "var(--color-epic)",
        caption: contact.id === GATE ? "Expedition" : "Landmark",
      };
    case "visitor":
      return {
        icon: UserRound,
        colour: "var(--color-good)",
        caption: `Pilot · ${shipOf(contact.visitor.ship).name}`,
      };
    case "arena":
      return { icon: Swords, colour: "var(--color-good)", caption: "Duel in progress" };
    case "hostile": {
      const { boss, ship, skill } = contact.hostile;
      const caption = `${shipOf(ship).name} · ${capitalised(skill)}`;
      if (contact.beaten)
        return { icon: Check, colour: "var(--color-muted)", caption: `Beaten · ${caption}` };
      return {
        icon: boss ? Crown : Skull,
        colour: "var(--color-bad)",
        caption: boss ? `Boss · ${caption}` : caption,
      };
    }
  }
}
