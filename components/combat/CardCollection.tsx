"use client";

import { Combine, Recycle, SearchX } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { onDemand } from "@/components/ui/on-demand";
import { EmptyState, Loading } from "@/components/ui/Placeholder";
import { RARITIES, type CardId } from "@/lib/engine/combat/cards";
import { capitalised } from "@/lib/engine/core/words";
import { extras } from "@/lib/progression/collection";
import { cardsOfRarity, unownedCards } from "@/lib/progression/draw";
import { useOnlineMemory } from "@/lib/stores/online/memory";
import { useProfile } from "@/lib/stores/profile";
import { rarityColour } from "./card/emblems";
import { CardDialog } from "./collection/CardDialog";
import { CardTile } from "./collection/CardTile";
import { ExtrasDialog } from "./collection/ExtrasDialog";
import { matches, NO_FILTER } from "./collection/filter";
import { FilterBar } from "./collection/FilterBar";
import { FusionDialog } from "./collection/FusionDialog";
import { PilotSummary } from "./collection/PilotSummary";

const TokenShelf = onDemand(async () => (await import("./collection/TokenShelf")).TokenShelf);

type Open = { dialog: "card"; card: CardId } | { dialog: "fusion"; card?: CardId } | { dialog: "extras" };

/** Every Card Combat card, owned or not, and all that can be done with it. */
export function CardCollection(): ReactElement {
  const profile = useProfile();
  const playsOnline = useOnlineMemory(({ hasAccount }) => hasAccount);
  const [filter, setFilter] = useState(NO_FILTER);
  const [open, setOpen] = useState<Open | null>(null);
  if (!profile) return <Loading label="Opening your collection" />;

  const close = (): void => setOpen(null);
  const shelves = RARITIES.map((rarity) => {
    const all = cardsOfRarity(rarity);
    const owned = all.length - unownedCards(profile, rarity).length;
    return { rarity, owned, total: all.length, cards: all.filter((card) => matches(filter, profile, card)) };
  }).filter(({ cards }) => cards.length > 0);
  const extraCount = extras(profile).length;

  return (
    <div className="space-y-4">
      <PilotSummary profile={profile}>
        <Button icon={Recycle} onClick={() => setOpen({ dialog: "extras" })}>
          Disenchant extras{extraCount > 0 && ` (${extraCount})`}
        </Button>
        <Button tone="primary" icon={Combine} className="grow" onClick={() => setOpen({ dialog: "fusion" })}>
          Fuse
        </Button>
      </PilotSummary>
      {(playsOnline || profile.foilOrder) && <TokenShelf profile={profile} />}
      <FilterBar filter={filter} onChange={setFilter} />

      {shelves.map(({ rarity, owned, total, cards }) => (
        <section key={rarity} aria-label={capitalised(rarity)} className="pb-2">
          <h2 className="eyebrow mb-4 flex items-center gap-3 after:h-px after:flex-1 after:bg-line">
            <span style={{ color: rarityColour(rarity) }}>{rarity}</span> {owned} of {total}
          </h2>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-x-4 gap-y-5">
            {cards.map((card) => (
              <CardTile
                key={card.id}
                card={card}
                profile={profile}
                onOpen={() => setOpen({ dialog: "card", card: card.id })}
              />
            ))}
          </ul>
        </section>
      ))}
      {shelves.length === 0 && (
        <EmptyState
          icon={SearchX}
          title="No card matches"
          action={<Button onClick={() => setFilter(NO_FILTER)}>Show all cards</Button>}
        />
      )}

      {open?.dialog === "card" && (
        <CardDialog
          id={open.card}
          profile={profile}
          onFuse={() => setOpen({ dialog: "fusion", card: open.card })}
          onClose={close}
        />
      )}
      {open?.dialog === "fusion" && <FusionDialog profile={profile} first={open.card} onClose={close} />}
      {open?.dialog === "extras" && <ExtrasDialog profile={profile} onClose={close} />}
    </div>
  );
}
