import clsx from "clsx";
import { ChevronsRight } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { CardId } from "@/lib/engine/combat/cards";
import { cardsFor, type CardService } from "@/lib/engine/combat/expedition/legality";
import { buildTuning } from "@/lib/engine/combat/expedition/loadout";
import type { PublicRun } from "@/lib/engine/combat/expedition/types";
import { upgradeOf } from "@/lib/engine/combat/variants";
import { capitalised } from "@/lib/engine/core/words";
import { CardComponent } from "../CardComponent";
import { CardTag, READABLE_CARDS, stacksOf } from "./Build";

interface CardPickerProps {
  run: PublicRun;
  service: CardService;
  price?: number;
  onPick: (card: CardId) => void;
  onClose: () => void;
}

const LARGE = "w-[min(14rem,38vw,36dvh)]";

/** Asks which card of the deck a service is for, and shows what will come of it before anything is paid. */
export function CardPicker({ run, service, price, onPick, onClose }: CardPickerProps): ReactElement {
  const [picked, setPicked] = useState<CardId | null>(null);
  const eligible = cardsFor(run, service);
  const tuning = buildTuning(run, service === "upgrade" ? eligible.map(upgradeOf) : []);
  const verb = capitalised(service);

  if (!picked) {
    const stacks = stacksOf(run.build.deck, tuning).filter(([card]) => eligible.includes(card));
    return (
      <Dialog key="choose" title={`${verb} which card?`} size="lg" onClose={onClose}>
        <ul className={clsx("grid gap-3", READABLE_CARDS)}>
          {stacks.map(([card, copies]) => (
            <li key={card}>
              <button
                type="button"
                className="relative block w-full rounded-lg transition hover:brightness-125"
                onClick={() => setPicked(card)}
              >
                <CardComponent card={card} tuning={tuning} />
                {copies > 1 && <CardTag>{`×${copies}`}</CardTag>}
              </button>
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }

  const confirm = (): void => {
    onClose();
    onPick(picked);
  };
  const footer = (
    <>
      <Button onClick={() => setPicked(null)}>Back</Button>
      <Button data-once tone="primary" onClick={confirm}>
        {price ? `${verb} for ${price}` : verb}
      </Button>
    </>
  );
  return (
    <Dialog key="confirm" title={`${verb} this card?`} footer={footer} onClose={onClose}>
      <div className="flex items-center justify-center gap-1 sm:gap-3">
        <CardComponent card={picked} tuning={tuning} className={LARGE} />
        {service === "upgrade" && (
          <>
            <ChevronsRight aria-hidden className="size-6 shrink-0 text-good sm:size-10" />
            <span className="sr-only">becomes</span>
            <CardComponent
              card={upgradeOf(picked)}
              tuning={tuning}
              className={clsx(LARGE, "animate-pop drop-shadow-[0_0_0.9rem_var(--color-good)]")}
            />
          </>
        )}
      </div>
    </Dialog>
  );
}
