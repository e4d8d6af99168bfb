import clsx from "clsx";
import { useState, type ReactElement } from "react";
import { OptionTile } from "@/components/resonance/setup/OptionTile";
import { Button } from "@/components/ui/Button";
import { abilitiesOf, describeAbility } from "@/lib/engine/resonance/abilities";
import type { DualView, MatchAction, MatchPrompt } from "@/lib/engine/resonance/dual/types";
import { FACTION_IDS, FACTIONS, type Faction } from "@/lib/engine/resonance/factions";
import { Emblem, factionStyle } from "../Emblem";
import { ABILITY_ICONS } from "../table/controls/ability-icons";
import styles from "./declare.module.css";

interface DeclareProps {
  view: DualView;
  prompt: MatchPrompt;
  onSubmit: (action: MatchAction) => void;
}

/** A large screen shows every faction in full. A small one shows the four to pick from, and the picked one in full. */
export function Declare({ view, prompt, onSubmit }: DeclareProps): ReactElement {
  const [chosen, setChosen] = useState<Faction | null>(null);
  const { abilities } = view.config;
  return (
    <div className={styles.declare}>
      <div role="radiogroup" aria-label="Faction" className={styles.factions}>
        {FACTION_IDS.map((faction) => (
          <OptionTile
            key={faction}
            group="faction"
            label={FACTIONS[faction].name}
            checked={faction === chosen}
            onSelect={() => setChosen(faction)}
            style={factionStyle(faction)}
            className={styles.faction}
          >
            <Emblem faction={faction} className={styles.emblem} />
            <b>{FACTIONS[faction].name}</b>
            <Powers faction={faction} abilities={abilities} />
          </OptionTile>
        ))}
      </div>
      <div
        aria-live="polite"
        className={clsx("panel", styles.chosen)}
        style={chosen ? factionStyle(chosen) : undefined}
      >
        {chosen ? (
          <Powers faction={chosen} abilities={abilities} />
        ) : (
          <div className={styles.powers}>
            {FACTION_IDS.map((faction) => (
              <p key={faction} style={factionStyle(faction)}>
                <b className="block font-display font-semibold text-(--faction)">{FACTIONS[faction].name}</b>
                {FACTIONS[faction].bonus}
              </p>
            ))}
            <p className="text-ink">Pick one to read its three abilities.</p>
          </div>
        )}
      </div>
      <Button
        tone="primary"
        size="lg"
        disabled={!chosen}
        className={styles.confirm}
        onClick={() => chosen && onSubmit({ type: "declare", prompt: prompt.id, faction: chosen })}
      >
        {chosen ? `Declare ${FACTIONS[chosen].name}` : "Pick a faction"}
      </Button>
    </div>
  );
}

function Powers({
  faction,
  abilities,
}: {
  faction: Faction;
  abilities: DualView["config"]["abilities"];
}): ReactElement {
  const { bonus, passive } = FACTIONS[faction];
  return (
    <span className={styles.powers}>
      <span>
        <span className="text-ink">{bonus}</span> {faction !== "diamonds" && passive.text}
      </span>
      {abilitiesOf(faction, abilities).map((id) => {
        const { name, text, costText, cooldownText } = describeAbility(id, abilities);
        const Icon = ABILITY_ICONS[id];
        return (
          <span key={id}>
            <b className="mr-1 font-semibold text-ink">
              <Icon aria-hidden className="mr-1 inline size-3.5 text-(--faction)" />
              {name}
            </b>{" "}
            <small className="inline-block text-[0.88em] text-faint">
              {costText} · {cooldownText}
            </small>
            <span className="block">{text}</span>
          </span>
        );
      })}
    </span>
  );
}
