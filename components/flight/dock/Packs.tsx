import { Coins } from "lucide-react";
import { type ReactElement, useState } from "react";
import { rarityColour } from "@/components/combat/card/emblems";
import { CardBack } from "@/components/combat/collection/CardReveal";
import { PackDialog } from "@/components/combat/collection/PackDialog";
import { WaitingPack } from "@/components/combat/collection/WaitingPack";
import { OnceButton } from "@/components/ui/OnceButton";
import { RARITIES } from "@/lib/engine/combat/cards";
import { maxBy } from "@/lib/engine/core/list";
import { capitalised, counted } from "@/lib/engine/core/words";
import type { PackOffer } from "@/lib/progression/profile";
import { type Pack, packChance, shortfall } from "@/lib/progression/shop";
import { PROGRESSION } from "@/lib/progression/tuning";
import { purchasePack } from "@/lib/stores/collection";
import { useVoyageState } from "@/lib/stores/flight/voyage-context";

export function Packs(): ReactElement {
  const profile = useVoyageState((state) => state.profile);
  const [offer, setOffer] = useState<PackOffer | null>(null);

  async function buy(pack: Pack): Promise<void> {
    const bought = await purchasePack(pack);
    if (bought) setOffer(bought);
  }

  return (
    <div className="space-y-2">
      <WaitingPack profile={profile} onOpen={setOffer} />
      <ul className="space-y-2">
        {PROGRESSION.packs.map((pack) => (
          <PackForSale key={pack.name} pack={pack} onBuy={() => buy(pack)} />
        ))}
      </ul>
      <p className="px-1 text-xs text-muted">
        You keep one card, in as many copies as a deck may hold. The odds are for each card shown, and cards
        that you lack come first.
      </p>
      {offer && <PackDialog offer={offer} profile={profile} onClose={() => setOffer(null)} />}
    </div>
  );
}

function PackForSale({ pack, onBuy }: { pack: Pack; onBuy(): Promise<void> }): ReactElement {
  const obstacle = useVoyageState(({ profile }) =>
    profile.packOffer ? "Choose from your open pack first." : shortfall(profile, pack.price),
  );
  return (
    <li className="space-y-2 rounded-xl border border-line bg-deep p-3">
      <div className="flex items-center gap-3">
        <span className="w-10 shrink-0 -rotate-6">
          <CardBack rarity={maxBy(RARITIES, (rarity) => pack.odds[rarity])} />
        </span>
        <div className="min-w-0 flex-1">
          <h3 className="font-display text-lg leading-tight font-bold">{pack.name}</h3>
          <p className="text-xs text-muted">
            A choice of {counted(pack.cards, "card")}. {obstacle}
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
