import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog, Dialog } from "@/components/ui/Dialog";
import { DISENCHANT } from "@/lib/audio/combat/collection-sounds";
import { playSound } from "@/lib/audio/synth";
import { cardOf } from "@/lib/engine/combat/cards";
import { sumBy, tally } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { dustValue, extras } from "@/lib/progression/collection";
import type { Profile } from "@/lib/progression/profile";
import { disenchantExtraCards } from "@/lib/stores/collection";
import { notify } from "@/lib/stores/notices";

export function ExtrasDialog({ profile, onClose }: { profile: Profile; onClose: () => void }): ReactElement {
  // Fixed on opening, so that the player agrees to exactly what they read.
  const [listed] = useState(() => extras(profile));
  const title = counted(listed.length, "extra card");

  async function confirm(): Promise<void> {
    const trade = await disenchantExtraCards(listed);
    if (!trade) return;
    playSound(DISENCHANT);
    notify({ tone: "success", text: `${title} became ${trade.dust} dust.` });
  }

  if (listed.length === 0) {
    return (
      <Dialog
        title="No extra cards"
        size="sm"
        onClose={onClose}
        footer={<Button onClick={onClose}>Back</Button>}
      >
        <p className="text-muted">
          An extra is a copy beyond what one deck may hold. They turn up as you win duels. To disenchant any
          other card, pick it in the collection.
        </p>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={`Disenchant ${title}?`}
      confirmLabel={`Disenchant for ${sumBy(listed, (id) => dustValue(cardOf(id)))} dust`}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>These are copies beyond what one deck may hold, so no deck is affected.</p>
      <ul className="divide-y divide-line text-sm">
        {[...tally(listed)].map(([id, copies]) => (
          <li key={id} className="flex justify-between py-1.5">
            <span className="text-ink">
              {copies} × {cardOf(id).name}
            </span>
            {copies * dustValue(cardOf(id))} dust
          </li>
        ))}
      </ul>
    </ConfirmDialog>
  );
}
