"use client";

import clsx from "clsx";
import { Combine, Recycle, SearchX, Sparkles } from "lucide-react";
import { useDeferredValue, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Choice } from "@/components/ui/Choice";
import { onDemand } from "@/components/ui/on-demand";
import { EmptyState, Loading } from "@/components/ui/Placeholder";
import { CARD_SETS, RARITIES, SET_NAMES, type Card, type CardId } from "@/lib/engine/combat/cards";
import { maxCopies } from "@/lib/engine/combat/deck";
import { capitalised } from "@/lib/engine/core/words";
import { craft, craftCost, extras } from "@/lib/progression/collection";
import { cardsOfRarity } from "@/lib/progression/draw";
import { copiesOwned, type PackOffer, type Profile } from "@/lib/progression/profile";
import { useOnlineMemory } from "@/lib/stores/online/memory";
import { useProfile } from "@/lib/stores/profile";
import { rarityColour } from "./card/emblems";
import { useCombatFilter } from "./card/filter";
import { CardComponent } from "./CardComponent";
import { CardDialog } from "./collection/CardDialog";
import { ExtrasDialog } from "./collection/ExtrasDialog";
import { FusionDialog } from "./collection/FusionDialog";
import { PackDialog } from "./collection/PackDialog";
import { PilotSummary } from "./collection/PilotSummary";
import { WaitingPack } from "./collection/WaitingPack";

const TokenShelf = onDemand(async () => (await import("./collection/TokenShelf")).TokenShelf);

const SHOWS: Record<string, (profile: Profile, card: Card) => boolean> = {
  all: () => true,
  owned: (profile, { id }) => copiesOwned(profile, id) > 0,
  missing: (profile, { id }) => copiesOwned(profile, id) === 0,
  craftable: (profile, { id }) => craft(profile, id).ok,
};
const SHOW_OPTIONS = Object.keys(SHOWS).map((value) => ({ value, label: capitalised(value) }));

const SHELVES = CARD_SETS.flatMap((set) =>
  RARITIES.map((rarity) => ({
    set,
    rarity,
    cards: cardsOfRarity(rarity).filter((card) => card.set === set),
  })),
);

type Open =
  | { dialog: "card"; card: CardId }
  | { dialog: "fusion"; card?: CardId }
  | { dialog: "extras" }
  | { dialog: "pack"; offer: PackOffer };

/** Every Card Combat card, owned or not, and all that can be done with it. */
export function CardCollection(): ReactElement {
  const profile = useProfile();
  return profile ? <Collection profile={profile} /> : <Loading label="Opening your collection" />;
}

function Collection({ profile }: { profile: Profile }): ReactElement {
  const playsOnline = useOnlineMemory(({ hasAccount }) => hasAccount);
  const filter = useCombatFilter("set", "keyword", "category");
  const [show, setShow] = useState("all");
  const [open, setOpen] = useState<Open | null>(null);
  // One shelf fills the screen, so it is painted before the others are rendered.
  const shelvesReady = useDeferredValue(SHELVES.length, 1);

  const close = (): void => setOpen(null);
  const showAll = (): void => {
    filter.clear();
    setShow("all");
  };
  const shelves = SHELVES.map((shelf) => ({
    ...shelf,
    shown: shelf.cards.filter((card) => filter.passes(card) && SHOWS[show]?.(profile, card)),
  })).filter(({ shown }) => shown.length > 0);
  const extraCount = extras(profile).length;

  return (
    <div className="space-y-4">
      <WaitingPack profile={profile} onOpen={(offer) => setOpen({ dialog: "pack", offer })} />
      <PilotSummary profile={profile}>
        <Button icon={Recycle} onClick={() => setOpen({ dialog: "extras" })}>
          Disenchant extras{extraCount > 0 && ` (${extraCount})`}
        </Button>
        <Button tone="primary" icon={Combine} className="grow" onClick={() => setOpen({ dialog: "fusion" })}>
          Fuse
        </Button>
      </PilotSummary>
      {(playsOnline || profile.foilOrder) && <TokenShelf profile={profile} />}
      <search className="flex flex-wrap gap-2">
        {filter.controls}
        <Choice
          label="Show"
          hideLabel
          className="max-sm:w-full"
          value={show}
          options={SHOW_OPTIONS}
          onChange={setShow}
        />
      </search>

      {shelves.slice(0, shelvesReady).map(({ set, rarity, cards, shown }) => (
        <section
          key={`${set}/${rarity}`}
          aria-label={`${SET_NAMES[set]}, ${capitalised(rarity)}`}
          className="-mx-4 px-4 pb-2 [contain-intrinsic-size:auto_36rem] [content-visibility:auto]"
        >
          <h2 className="eyebrow mb-4 flex items-center gap-3 after:h-px after:flex-1 after:bg-line">
            <span className="text-ink">{SET_NAMES[set]}</span>{" "}
            <span style={{ color: rarityColour(rarity) }}>{rarity}</span>{" "}
            {cards.filter(({ id }) => copiesOwned(profile, id) > 0).length} of {cards.length}
          </h2>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-x-4 gap-y-5">
            {shown.map((card) => (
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
          action={<Button onClick={showAll}>Show all cards</Button>}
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
      {open?.dialog === "pack" && <PackDialog offer={open.offer} profile={profile} onClose={close} />}
      {open?.dialog === "extras" && <ExtrasDialog profile={profile} onClose={close} />}
    </div>
  );
}

interface CardTileProps {
  card: Card;
  profile: Profile;
  onOpen: () => void;
}

function CardTile({ card, profile, onOpen }: CardTileProps): ReactElement {
  const owned = copiesOwned(profile, card.id);
  const craftable = craft(profile, card.id).ok;
  return (
    <li>
      <button type="button" aria-haspopup="dialog" className="group block w-full rounded-xl" onClick={onOpen}>
        <span className="block transition group-hover:-translate-y-1 group-hover:brightness-115">
          <CardComponent
            card={card.id}
            foil={profile.foils.includes(card.id)}
            look={owned > 0 ? "normal" : "unowned"}
          />
        </span>
        <span className="mt-2 flex min-h-6 items-center justify-between gap-1 font-display text-sm font-semibold whitespace-nowrap">
          <span className={owned > 0 ? "text-ink" : "text-faint"}>
            {owned > 0 ? `Owned ×${owned}` : "Not owned"}
          </span>
          {owned < maxCopies(card.id) && (
            <span
              className={clsx(
                "flex items-center gap-1 rounded-md px-1.5 py-0.5 text-xs",
                craftable ? "bg-epic/18 text-epic" : "text-faint",
              )}
            >
              {craftable ? "Craft" : <Sparkles aria-hidden className="size-3" />} {craftCost(card)}
              <span className="sr-only"> dust</span>
            </span>
          )}
        </span>
      </button>
    </li>
  );
}
