import clsx from "clsx";
import { useState, type ReactElement, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Tip } from "@/components/ui/Tip";
import { range } from "@/lib/engine/core/list";
import { counted, figure } from "@/lib/engine/core/words";
import type { Relic } from "@/lib/engine/resonance/trial/terms";
import { describeRelic } from "@/lib/engine/resonance/trial/text";
import type { HeldRelic } from "@/lib/engine/resonance/trial/types";
import { RelicPicture } from "./pictures";
import styles from "./relics.module.css";

interface RelicsProps {
  relics: readonly HeldRelic[];
  /** Empty places to show after them. */
  freeSlots?: number;
  /** With this, a press on a relic offers to sell it. */
  sale?: { priceOf: (relic: Relic) => number; onSell: (relic: Relic) => void };
  /** What a relic is doing to a score: a badge to lay over it, and the same in words. */
  effectOf?: (relic: Relic) => { badge: ReactNode; words: string } | null;
  /** May set `--relic-size`, the most that one is wide. They shrink to fit. */
  className?: string;
}

/** The relics that a player holds, in the order that they fire. Each opens its text. */
export function Relics({ relics, freeSlots = 0, sale, effectOf, className }: RelicsProps): ReactElement {
  const [offered, offer] = useState<string | null>(null);
  const forSale = relics.find(({ relic }) => relic.id === offered);
  return (
    <>
      <ul aria-label="Relics" className={clsx(styles.relics, className)}>
        {relics.map((held) => {
          const { relic, charges } = held;
          const effect = effectOf?.(relic);
          const name = [relic.name, relic.grows && counted(charges, "charge"), effect?.words];
          return (
            <li key={relic.id} data-relic={relic.id}>
              <Tip openOnTap={!sale} side="bottom" content={<RelicText {...held} />}>
                <button
                  type="button"
                  aria-label={name.filter(Boolean).join(", ")}
                  className={clsx(styles.relic, !sale && "cursor-help!")}
                  onClick={sale && (() => offer(relic.id))}
                >
                  <RelicPicture id={relic.id} />
                  {relic.grows && (
                    <span key={charges} className={styles.charges}>
                      {figure(charges)}
                    </span>
                  )}
                  {effect?.badge}
                </button>
              </Tip>
            </li>
          );
        })}
        {range(freeSlots).map((slot) => (
          <li key={slot} className={styles.free}>
            <span className="sr-only">Empty place</span>
          </li>
        ))}
      </ul>
      {sale && forSale && (
        <Dialog
          title={`Sell ${forSale.relic.name}?`}
          size="sm"
          onClose={() => offer(null)}
          footer={
            <>
              <Button onClick={() => offer(null)}>Keep it</Button>
              <Button
                tone="danger"
                onClick={() => {
                  offer(null);
                  sale.onSell(forSale.relic);
                }}
              >
                Sell for {counted(sale.priceOf(forSale.relic), "credit")}
              </Button>
            </>
          }
        >
          <RelicText {...forSale} />
        </Dialog>
      )}
    </>
  );
}

function RelicText({ relic, charges }: HeldRelic): ReactElement {
  return (
    <div className="flex items-start gap-3">
      <RelicPicture id={relic.id} className="w-14 shrink-0" />
      <div>
        <p className="font-display font-semibold">{relic.name}</p>
        <p>{describeRelic(relic)}</p>
        {relic.grows && <p className="text-warn">It has {counted(charges, "charge")}.</p>}
        <p className="mt-1 text-xs text-muted italic">{relic.flavour}</p>
      </div>
    </div>
  );
}
