import { Coins } from "lucide-react";
import { type ReactElement, useState } from "react";
import { CardDetail } from "@/components/combat/card/CardDetail";
import { rarityColour } from "@/components/combat/card/emblems";
import { CardBack, CardReveal, useRevealScale } from "@/components/combat/collection/CardReveal";
import { Dialog } from "@/components/ui/Dialog";
import { OnceButton } from "@/components/ui/OnceButton";
import { Tip } from "@/components/ui/Tip";
import { chime } from "@/lib/audio/combat/collection-sounds";
import { playSound } from "@/lib/audio/synth";
import { cardOf, RARITIES } from "@/lib/engine/combat/cards";
import { maxBy } from "@/lib/engine/core/list";
import { capitalised, counted } from "@/lib/engine/core/words";
import { type Opening, type Pack, packChance, shortfall } from "@/lib/progression/shop";
import { PROGRESSION } from "@/lib/progression/tuning";
import { purchasePack } from "@/lib/stores/collection";
import { useVoyageState } from "@/lib/stores/flight/voyage-context";

const REVEAL_MS = 450;

function revealDelay(card: number): number {
  return (card + 1) * REVEAL_MS;
}

export function Packs(): ReactElement {
  const [opened, setOpened] = useState<{ pack: Pack; cards: Opening["cards"] } | null>(null);
  const scale = useRevealScale();

  async function buy(pack: Pack): Promise<void> {
    const opening = await purchasePack(pack);
    if (!opening) return;
    setOpened({ pack, cards: opening.cards });
    playSound(
      opening.cards.flatMap(({ id }, card) => chime(cardOf(id).rarity, (revealDelay(card) * scale) / 1000)),
    );
  }

  const close = (): void => setOpened(null);
  return (
    <>
      <ul className="space-y-2">
        {PROGRESSION.packs.map((pack) => (
          <PackOffer key={pack.name} pack={pack} onBuy={() => buy(pack)} />
        ))}
      </ul>
      <p className="mt-2 px-1 text-xs text-muted">
        The odds are for each card. You get no spare copy while you still lack one of that rarity.
      </p>
      {opened && (
        <Dialog
          title={opened.pack.name}
          onClose={close}
          footer={
            <OnceButton tone="primary" onPress={close}>
              Keep them
            </OnceButton>
          }
        >
          <ul className="flex justify-center gap-3 overflow-clip px-1 pt-4 pb-6 sm:gap-5">
            {opened.cards.map(({ id, isNew }, card) => (
              <li key={card} className="w-40 min-w-0 short:w-28">
                <Tip bare openOnTap content={<CardDetail card={id} />}>
                  <span tabIndex={0} className="block rounded-lg">
                    <CardReveal card={id} isNew={isNew} delayMs={revealDelay(card)} />
                  </span>
                </Tip>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

function PackOffer({ pack, onBuy }: { pack: Pack; onBuy(): Promise<void> }): ReactElement {
  const obstacle = useVoyageState(({ profile }) => shortfall(profile, pack.price));
  return (
    <li className="space-y-2 rounded-xl border border-line bg-deep p-3">
      <div className="flex items-center gap-3">
        <span className="w-10 shrink-0 -rotate-6">
          <CardBack rarity={maxBy(RARITIES, (rarity) => pack.odds[rarity])} />
        </span>
        <div className="min-w-0 flex-1">
          <h3 className="font-display text-lg leading-tight font-bold">{pack.name}</h3>
          <p className="text-xs text-muted">
            {counted(pack.cards, "card")}. {obstacle}
          </p>
        </div>
        <OnceButton
          icon={Coins}
          aria-label={`Buy ${pack.name} for ${pack.price} credits`}
          disabled={obstacle !== null}
          onPress={onBuy}
        >
          {pack.price}
        </OnceButton>
      </div>
      <dl className="flex justify-between text-center text-xs">
        {RARITIES.map((rarity) => (
          <div key={rarity}>
            <dt style={{ color: rarityColour(rarity) }}>{capitalised(rarity)}</dt>
            <dd className="font-display text-sm font-semibold">
              {Math.round(packChance(pack, rarity) * 100)}%
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
