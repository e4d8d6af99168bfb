import clsx from "clsx";
import { Hourglass } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Tip } from "@/components/ui/Tip";
import { refuse } from "@/lib/engine/core/result";
import { counted } from "@/lib/engine/core/words";
import type { AbilityId } from "@/lib/engine/resonance/abilities";
import { abilityOptions, type AbilityOption } from "@/lib/engine/resonance/ability-options";
import { toggleAbility } from "@/lib/stores/resonance/draft";
import { useTable } from "../table-model";
import styles from "./abilities.module.css";
import { ABILITY_ICONS } from "./ability-icons";

/** The near seat's abilities, and any other move as `children`. `wanted` is one that a lesson points out. */
export function Abilities({
  wanted,
  children,
}: {
  wanted: AbilityId | null;
  children?: ReactNode;
}): ReactElement {
  const { view, near } = useTable();
  return (
    <div role="group" aria-label="Abilities" className={styles.abilities}>
      {abilityOptions(view, near).map((option) => (
        <Ability key={option.id} option={option} wanted={option.id === wanted} />
      ))}
      {children}
    </div>
  );
}

function Ability({ option, wanted }: { option: AbilityOption; wanted: boolean }): ReactElement {
  const { view, prompt, draft, change, attempt, skip } = useTable();
  const { id, name, text, costText, cooldown, cooldownText, restingFor, refusal } = option;
  const Icon = ABILITY_ICONS[id];
  const armed = draft.ability?.id === id;
  const usable = prompt?.kind === "main" && !refusal;
  const press = (): void => {
    if (usable) change(toggleAbility({ view, draft }, id));
    else if (prompt && refusal) attempt(refuse(refusal.code, refusal.message));
    else skip();
  };

  const details = (
    <>
      <p className="font-display font-semibold">{name}</p>
      <p>{text}</p>
      <p className="mt-1 text-muted">
        {costText} · {cooldownText}
      </p>
      {refusal && <p className="mt-1 text-warn">{refusal.message}</p>}
    </>
  );
  return (
    <Tip content={details} side="top">
      <button
        type="button"
        aria-label={name}
        aria-pressed={armed}
        aria-disabled={!usable}
        data-wanted={wanted}
        className={clsx("panel", styles.ability)}
        data-once
        onClick={press}
      >
        <span className={styles.icon}>
          <Icon aria-hidden />
        </span>
        <span className={styles.name}>{name}</span>
        <span className={styles.price}>
          {restingFor > 0 ? (
            <span className="text-warn">
              <Hourglass aria-hidden className={styles.hourglass} />
              {counted(restingFor, "turn")}
            </span>
          ) : (
            <>
              {costText}
              <span className={styles.cooldown}> · {cooldownText}</span>
              <span className={styles.briefCooldown}>
                <Hourglass aria-hidden className={styles.hourglass} />
                {cooldown}
              </span>
            </>
          )}
        </span>
        <span className={styles.text}>
          {prompt?.kind === "main" && refusal && restingFor === 0 && !view.used ? refusal.message : text}
        </span>
      </button>
    </Tip>
  );
}
