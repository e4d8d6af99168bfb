import { Combine } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Choice } from "@/components/ui/Choice";
import { Dialog } from "@/components/ui/Dialog";
import { OnceButton } from "@/components/ui/OnceButton";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import { cardOf, RARITIES, type CardId, type Rarity } from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import { nextRarity, planFusion, type Fusion, type Pair } from "@/lib/progression/collection";
import type { Profile } from "@/lib/progression/profile";
import { fuseCards } from "@/lib/stores/collection";
import { Caution, DeckWarning } from "./DeckWarning";
import { FusionBench } from "./FusionBench";
import { FusionReveal } from "./FusionReveal";
import { Ingredients } from "./Ingredients";

const FUSABLE = RARITIES.filter(nextRarity).map((value) => ({ value, label: capitalised(value) }));

interface FusionDialogProps {
  profile: Profile;
  /** A card to start with. */
  first?: CardId;
  onClose: () => void;
}

export function FusionDialog({ profile, first, onClose }: FusionDialogProps): ReactElement {
  const [rarity, setRarity] = useState<Rarity>(first ? cardOf(first).rarity : "common");
  const [picked, setPicked] = useState<CardId[]>(first ? [first] : []);
  const [made, setMade] = useState<{ pair: Pair; fusion: Fusion } | null>(null);
  const [left, right] = picked;
  const pair: Pair | null = left && right ? [left, right] : null;
  const plan = pair && planFusion(profile, pair);

  function choose(next: CardId[]): void {
    playSound(next.length < picked.length ? SOUNDS.putBack : SOUNDS.pick);
    setPicked(next);
  }

  function switchRarity(next: Rarity): void {
    setRarity(next);
    setPicked([]);
  }

  async function fusePair(): Promise<void> {
    const fusion = pair && (await fuseCards(pair));
    setPicked([]);
    if (fusion) setMade({ pair, fusion });
  }

  const footer = (
    <>
      <OnceButton onPress={onClose}>{made ? "Done" : "Cancel"}</OnceButton>
      <OnceButton
        tone="primary"
        icon={Combine}
        disabled={!made && !plan?.ok}
        onPress={made ? () => setMade(null) : fusePair}
      >
        {made ? "Fuse more" : "Fuse these two"}
      </OnceButton>
    </>
  );
  return (
    <Dialog title="Fuse cards" size="lg" onClose={onClose} footer={footer}>
      {made ? (
        <FusionReveal {...made} />
      ) : (
        <div className="grid gap-x-6 gap-y-3 md:h-[min(28rem,100dvh-11.5rem)] md:grid-cols-2 md:grid-rows-[auto_1fr]">
          <FusionBench
            profile={profile}
            rarity={rarity}
            picked={picked}
            onRemove={(slot) => choose(picked.toSpliced(slot, 1))}
          />
          <div className="flex min-h-0 flex-col gap-2 md:row-span-2">
            <Choice label="Rarity" hideLabel value={rarity} options={FUSABLE} onChange={switchRarity} />
            <Ingredients
              profile={profile}
              rarity={rarity}
              picked={picked}
              onPick={(id) => choose([...picked, id])}
            />
          </div>
          <div className="sticky -bottom-5 short:-bottom-3 self-start rounded-lg bg-deep">
            {plan?.ok === false ? (
              <Caution>{plan.refusal.message}</Caution>
            ) : (
              <DeckWarning profile={profile} givenUp={picked} />
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}
