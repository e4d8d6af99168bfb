import clsx from "clsx";
import { Mountain } from "lucide-react";
import { useMemo, useState, type CSSProperties, type ReactElement } from "react";
import { RunLaunch, RunnerPicker } from "@/components/game/run/RunLaunch";
import type { LaunchScreenProps } from "@/components/game/run/RunPage";
import { at } from "@/lib/engine/core/list";
import { CONTENT, createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { ascentRules } from "@/lib/engine/resonance/ascent/rules";
import type { AscentTypes } from "@/lib/engine/resonance/ascent/types";
import { cardsOfSuit, SUIT_INFO } from "@/lib/engine/resonance/cards";
import { FACTION_IDS, FACTIONS, type Faction } from "@/lib/engine/resonance/factions";
import { ascentLauncher } from "@/lib/stores/resonance/ascents";
import { CardFace } from "../CardFace";
import { Emblem, factionStyle } from "../Emblem";
import { Powers } from "./Build";
import { zoneOf } from "./cell-looks";
import { CardList } from "./Deck";
import styles from "./launch.module.css";

const FAN_SIZE = 5;

export function LaunchScreen({ query, openTier, unfinished }: LaunchScreenProps<AscentTypes>): ReactElement {
  const [last] = useState(ascentLauncher.last);
  const [faction, setFaction] = useState(FACTION_IDS.find((id) => id === query.faction) ?? last.faction);
  const here = unfinished?.path.at(-1);
  return (
    <RunLaunch
      title="Ascent"
      lead="Cross the tesseract's eight cells, and multiply your score."
      zone={zoneOf(SUIT_INFO[faction].poles[0])}
      {...{ query, openTier }}
      lastTier={last.tier}
      tierText={(tier) => at(CONTENT.tiers, tier - 1).text}
      resume={unfinished && (here ? `Continue in ${unfinished.config.content.cells[here].name}` : "Continue")}
      start={{ label: "Begin", icon: Mountain }}
      onLaunch={(tier, seed) => ascentLauncher.launch({ faction, tier }, seed)}
    >
      {(tier) => <Factions faction={faction} tier={tier} onChange={setFaction} />}
    </RunLaunch>
  );
}

interface FactionsProps {
  faction: Faction;
  tier: number;
  onChange: (faction: Faction) => void;
}

function Factions({ faction, tier, onChange }: FactionsProps): ReactElement {
  // What a run starts with does not depend on its seed.
  const start = useMemo(
    () => ascentRules.setup(createAscentConfig(faction, tier), "").state,
    [faction, tier],
  );
  const { name, bonus } = FACTIONS[faction];
  const { deck } = start.build;
  const fan = [...new Set(cardsOfSuit(deck, faction))].slice(-FAN_SIZE);
  return (
    <div
      className={styles.factions}
      style={{ ...factionStyle(faction), "--columns": Math.ceil(deck.length / 2) } as CSSProperties}
    >
      <RunnerPicker label="Faction" ids={FACTION_IDS} chosen={faction} onChange={onChange}>
        {(id) => (
          <>
            <span className="flex justify-center pt-1">
              <Emblem faction={id} className="h-full" />
            </span>
            <span className="mx-auto block w-min">{FACTIONS[id].name}</span>
          </>
        )}
      </RunnerPicker>
      <div key={faction} aria-hidden className={styles.fan}>
        {fan.map((card, index) => (
          <span key={card} style={{ rotate: `${(index - (fan.length - 1) / 2) * 13}deg` }}>
            <CardFace card={card} decorative />
          </span>
        ))}
      </div>
      <section tabIndex={0} aria-label={name} className={clsx("panel", styles.kit)}>
        <p className="text-sm text-muted low:text-xs">
          <b className="mr-2 font-display text-2xl text-(--faction) low:text-base">{name}</b> {bonus}
        </p>
        <Powers run={start} className="space-y-2 low:space-y-1" />
        <CardList run={start} cards={deck} label="Deck" className={styles.deck} />
      </section>
    </div>
  );
}
