import { Flag, FlagTriangleRight, Lock, Scale, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { describeAbility } from "@/lib/engine/resonance/abilities";
import { describeEvent, narrator } from "@/lib/engine/resonance/log";
import type { ResonanceEvent, ResonanceView } from "@/lib/engine/resonance/types";
import { ABILITY_ICONS } from "../controls/ability-icons";
import { useTable } from "../table-model";
import styles from "./centre.module.css";

interface Announcement {
  title: string;
  detail?: string | null;
  icon?: LucideIcon;
}

function announce(event: ResonanceEvent, view: ResonanceView, names: string[]): Announcement | null {
  const sentence = describeEvent(event, names, view.viewer);
  const { whose, does, name } = narrator(names, view.viewer);
  switch (event.type) {
    case "game-started":
      return {
        title: `${does(event.firstMover, "go", "goes")} first`,
        detail: `The race is to ${view.options.target.toLocaleString("en-US")}.`,
      };
    case "turn-started":
      if (event.lastTurn) return { title: `${whose(event.seat)} last turn`, icon: FlagTriangleRight };
      return event.seat === view.viewer && event.turn > 1 ? { title: "Your turn" } : null;
    case "ability-used": {
      const ability = describeAbility(event.ability, view.abilities);
      const title = event.target === null ? ability.name : `${ability.name} on ${name(event.target)}`;
      return {
        title,
        detail: event.seat === view.viewer ? null : ability.text,
        icon: ABILITY_ICONS[event.ability],
      };
    }
    case "card-locked":
      return event.seat === view.viewer ? null : { title: "Locked", detail: sentence, icon: Lock };
    case "last-round":
      return { title: "Last round", detail: sentence, icon: FlagTriangleRight };
    case "tied":
      return { title: "Tied", detail: sentence, icon: Scale };
    case "conceded":
      return { title: does(event.seat, event.lapse ? "forfeit" : "concede"), icon: Flag };
    default:
      return null;
  }
}

/** Announces the events that move no card. Screen readers get them from the log. */
export function Banner(): ReactElement | null {
  const { view, cue, players } = useTable();
  const shown =
    cue &&
    announce(
      cue.event,
      view,
      players.map(({ name }) => name),
    );
  if (!shown) return null;
  return (
    <div key={cue.key} aria-hidden className={styles.banner}>
      <p className={styles.headline}>
        {shown.icon && <shown.icon />}
        {shown.title}
      </p>
      {shown.detail && <p className="text-sm short:text-xs">{shown.detail}</p>}
    </div>
  );
}
