import { Shuffle } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { createRng, shuffled } from "@/lib/engine/core/rng";
import { newSampleSeed } from "@/lib/stores/deck-trials";
import type { BuilderParts } from "./parts";

const DEAL_STEP_MS = 50;

export function SampleHandDialog({
  parts,
  onClose,
}: {
  parts: BuilderParts<string>;
  onClose: () => void;
}): ReactElement {
  const { look, cards, handSize } = parts;
  const [seed, setSeed] = useState(newSampleSeed);
  const hand = look.sort(shuffled(createRng(seed), cards).slice(0, handSize));
  const footer = (
    <Button tone="primary" icon={Shuffle} onClick={() => setSeed(newSampleSeed())}>
      Draw again
    </Button>
  );
  return (
    <Dialog title="A first turn's hand" size="lg" onClose={onClose} footer={footer}>
      <ul key={seed} aria-label="Sample hand" className="flex flex-wrap justify-center gap-2">
        {hand.map((id, index) => (
          <li
            key={index}
            className="max-w-40 basis-[30%] animate-rise sm:flex-1"
            style={{ animationDelay: `${index * DEAL_STEP_MS}ms` }}
          >
            {look.card(id)}
          </li>
        ))}
      </ul>
      <p role="status" className="mt-4 text-center text-muted">
        {parts.appraise(hand)}
      </p>
    </Dialog>
  );
}
