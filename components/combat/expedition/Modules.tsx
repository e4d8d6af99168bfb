import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import { cardPicture } from "@/components/space/pictures";
import { Tip } from "@/components/ui/Tip";
import type { Rarity } from "@/lib/engine/combat/cards";
import type { Module, ModuleGrade } from "@/lib/engine/combat/expedition/content-schema";
import { traitText } from "@/lib/engine/combat/expedition/text";
import { styled } from "../arena/layout";
import { Stressed } from "../card/CardRules";
import { rarityColour } from "../card/emblems";
import styles from "./modules.module.css";

const GRADE_COLOURS: Record<ModuleGrade, Rarity> = { common: "common", rare: "rare", boss: "legendary" };

function tint({ grade }: Module): CSSProperties {
  return styled({ "--grade": rarityColour(GRADE_COLOURS[grade]) });
}

/** A hexagon, so that a module is never taken for the card that lends it a picture. */
export function ModuleEmblem({ module }: { module: Module }): ReactElement {
  return (
    <span className={styles.emblem} style={tint(module)}>
      <img src={cardPicture(module.card)} alt="" draggable={false} />
    </span>
  );
}

/** A module's face. It fills its parent, and says as much as that has room for. */
export function ModuleTile({ module }: { module: Module }): ReactElement {
  return (
    <span className={styles.tile} style={tint(module)}>
      <span className={styles.face}>
        <ModuleEmblem module={module} />
        <span className={styles.words}>
          <span className={styles.name}>{module.name}</span>
          <span className={styles.grade}>{module.grade} module</span>
          <span className={styles.rules}>
            <Stressed text={traitText(module)} />
          </span>
          <span className={styles.flavour}>{module.flavour}</span>
        </span>
      </span>
    </span>
  );
}

export function ModuleLine({ module }: { module: Module }): ReactElement {
  return (
    <div className={styles.line} style={tint(module)}>
      <ModuleEmblem module={module} />
      <p>
        <span className={styles.name}>{module.name}</span>
        <Stressed text={traitText(module)} />
      </p>
    </div>
  );
}

/** Modules as small emblems, each of which opens its text. */
export function ModuleBadges({
  modules,
  className,
}: {
  modules: Module[];
  className?: string;
}): ReactElement {
  return (
    <ul aria-label="Modules" className={clsx("flex flex-wrap gap-1", className)}>
      {modules.map((module) => (
        <li key={module.id} className="animate-pop">
          <Tip openOnTap side="bottom" content={<ModuleLine module={module} />}>
            <button type="button" aria-label={module.name} className="block w-8 cursor-help">
              <ModuleEmblem module={module} />
            </button>
          </Tip>
        </li>
      ))}
    </ul>
  );
}
