import { useState, type ReactElement } from "react";
import { OptionTile } from "@/components/resonance/setup/OptionTile";
import { ABILITY_ICONS } from "@/components/resonance/table/ability-icons";
import { Emblem } from "@/components/resonance/table/Emblem";
import { factionStyle } from "@/components/resonance/table/faction-style";
import { Button } from "@/components/ui/Button";
import { abilitiesOf, describeAbility } from "@/lib/engine/resonance/abilities";
import type { DualView, MatchAction, MatchPrompt } from "@/lib/engine/resonance/dual/types";
import { FACTION_IDS, FACTIONS, type Faction } from "@/lib/engine/resonance/factions";

interface DeclareProps {
  view: DualView;
  prompt: MatchPrompt;
  onSubmit: (action: MatchAction) => void;
}

export function Declare({ view, prompt, onSubmit }: DeclareProps): ReactElement {
  const [chosen, setChosen] = useState<Faction | null>(null);
  return (
    <>
      <div
        role="radiogroup"
        aria-label="Faction"
        className="grid min-h-0 flex-1 content-center-safe gap-2 overflow-y-auto p-1.5 landscape:grid-cols-4 lg:gap-4"
      >
        {FACTION_IDS.map((faction) => {
          const { name, bonus, passive } = FACTIONS[faction];
          return (
            <OptionTile
              key={faction}
              group="faction"
              label={name}
              checked={faction === chosen}
              onSelect={() => setChosen(faction)}
              style={factionStyle(faction)}
              className="flex gap-3 p-3 landscape:flex-col lg:p-4 short:gap-1"
            >
              <Emblem faction={faction} className="w-12 self-center lg:w-28 short:w-10" />
              <span className="min-w-0 flex-1 space-y-1 text-xs leading-snug text-muted lg:space-y-2.5 lg:text-[0.82rem]">
                <b className="block font-display text-base font-semibold text-(--faction) landscape:text-center lg:text-xl">
                  {name}
                </b>
                <span className="block text-ink">{bonus}</span>
                {faction !== "diamonds" && <span className="block">{passive.text}</span>}
                <span className="flex flex-wrap gap-x-3 gap-y-0.5 lg:flex-col lg:gap-2">
                  {abilitiesOf(faction, view.config.abilities).map((id) => {
                    const ability = describeAbility(id, view.config.abilities);
                    const Icon = ABILITY_ICONS[id];
                    return (
                      <span key={id}>
                        <b className="font-semibold text-ink">
                          <Icon aria-hidden className="mr-1 inline size-3.5 text-(--faction)" />
                          {ability.name}
                        </b>
                        <span className="block max-lg:hidden">{ability.text}</span>
                      </span>
                    );
                  })}
                </span>
              </span>
            </OptionTile>
          );
        })}
      </div>
      <Button
        tone="primary"
        size="lg"
        disabled={!chosen}
        className="mx-auto w-full max-w-sm"
        onClick={() => chosen && onSubmit({ type: "declare", prompt: prompt.id, faction: chosen })}
      >
        {chosen ? `Declare ${FACTIONS[chosen].name}` : "Pick a faction"}
      </Button>
    </>
  );
}
