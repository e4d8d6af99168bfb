import { Flag, FlagTriangleRight, Lock, Scale, Trophy, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { at } from "@/lib/engine/core/list";
import { figure } from "@/lib/engine/core/words";
import { describeAbility } from "@/lib/engine/resonance/abilities";
import { describeEvent, narrator } from "@/lib/engine/resonance/log";
import type { ResonanceEvent, ResonanceView } from "@/lib/engine/resonance/types";
import { ABILITY_ICONS } from "../controls/ability-icons";
import { useTable } from "../table-model";
import styles from "./centre.module.css";

interface Announcement {
  title: string;
  detail?: ReactNode;
  icon?: LucideIcon;
}

function announce(event: ResonanceEvent, view: ResonanceView, names: string[]): Announcement | null {
  const sentence = describeEvent(event, names, view.viewer);
  const { whose, does, name } = narrator(names, view.viewer);
  switch (event.type) {
    case "game-started":
      return {
        title: `${does(event.firstMover, "go", "goes")} first`,
        detail: `The race is to ${figure(view.options.target)}.`,
      };
    case "game-ended": {
      if (!view.trial) return null;
      const detail = `${figure(at(event.scores, 0))} of ${figure(view.options.target)}`;
      return event.outcome.winner === null
        ? { title: "Short of the target", detail, icon: Flag }
        : { title: "Trial passed", detail, icon: Trophy };
    }
    case "turn-started":
      if (view.trial)
        return event.turn === view.trial.limits.turns
          ? { title: "Last turn", icon: FlagTriangleRight }
          : null;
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
  return shown && <Proclamation key={cue?.key} {...shown} />;
}

export function Proclamation({ title, detail, icon: Icon }: Announcement): ReactElement {
  return (
    <div aria-hidden className={styles.banner}>
      <p className={styles.headline}>
        {Icon && <Icon />}
        {title}
      </p>
      {detail && <p className="text-sm short:text-xs">{detail}</p>}
    </div>
  );
}
