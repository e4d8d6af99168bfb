import { Combine, Hammer, Recycle } from "lucide-react";
import { useState, type ReactElement, type ReactNode } from "react";
import { ConfirmDialog, Dialog } from "@/components/ui/Dialog";
import { OnceButton } from "@/components/ui/OnceButton";
import { chime, DISENCHANT } from "@/lib/audio/combat/collection-sounds";
import { playSound } from "@/lib/audio/synth";
import { cardKeywords } from "@/lib/engine/combat/card-text";
import { cardOf, SET_NAMES, type CardId } from "@/lib/engine/combat/cards";
import { maxCopies } from "@/lib/engine/combat/deck";
import { capitalised, counted, figure } from "@/lib/engine/core/words";
import { craft, craftCost, disenchant, dustValue, nextRarity } from "@/lib/progression/collection";
import { partnerHints } from "@/lib/progression/hints";
import { copiesOwned, type Profile } from "@/lib/progression/profile";
import { craftCard, disenchantCard } from "@/lib/stores/collection";
import { CardComponent } from "../CardComponent";
import { CardReveal } from "./CardReveal";
import { DeckWarning } from "./DeckWarning";

interface CardDialogProps {
  id: CardId;
  profile: Profile;
  onFuse: () => void;
  onClose: () => void;
}

/** One card up close, with what can be done to it and, where something can't, the reason. */
export function CardDialog({ id, profile, onFuse, onClose }: CardDialogProps): ReactElement {
  const [confirming, setConfirming] = useState(false);
  const [timesCrafted, setTimesCrafted] = useState(0);
  const card = cardOf(id);
  const owned = copiesOwned(profile, id);
  const crafting = craft(profile, id);
  const disenchanting = disenchant(profile, [id]);
  const fusesInto = nextRarity(card.rarity);

  async function craftOne(): Promise<void> {
    if (!(await craftCard(id))) return;
    playSound(chime(card.rarity));
    setTimesCrafted((times) => times + 1);
  }

  async function disenchantOne(): Promise<void> {
    if (await disenchantCard(id)) playSound(DISENCHANT);
  }

  return (
    <Dialog title={card.name} onClose={onClose}>
      <div className="-m-5 grid justify-items-center gap-5 overflow-clip p-5 sm:grid-cols-[auto_1fr] sm:justify-items-stretch short:-my-3 short:py-3">
        <div className="w-44 sm:w-56 short:w-40">
          {timesCrafted > 0 && owned > 0 ? (
            <CardReveal key={timesCrafted} card={id} />
          ) : (
            <CardComponent
              card={id}
              foil={profile.foils.includes(id)}
              look={owned > 0 ? "normal" : "unowned"}
            />
          )}
        </div>
        <div className="flex w-full flex-col gap-3">
          <p role="status" className="font-display font-semibold">
            You own {counted(owned, "copy", "copies")} and have {figure(profile.dust)} dust.
          </p>
          <Action note={crafting.ok ? `A deck may hold ${maxCopies(id)}.` : crafting.refusal.message}>
            <OnceButton tone="primary" icon={Hammer} disabled={!crafting.ok} onPress={craftOne}>
              Craft for {craftCost(card)} dust
            </OnceButton>
          </Action>
          {owned > 0 && (
            <Action note={disenchanting.ok ? null : disenchanting.refusal.message}>
              <OnceButton icon={Recycle} disabled={!disenchanting.ok} onPress={() => setConfirming(true)}>
                Disenchant for {dustValue(card)} dust
              </OnceButton>
            </Action>
          )}
          {owned > 0 && fusesInto && (
            <OnceButton icon={Combine} onPress={onFuse}>
              Fuse with another {capitalised(card.rarity)}
            </OnceButton>
          )}
          <p className="text-sm text-accent empty:hidden">{partnerHints(profile, id).join(" ")}</p>
          <dl className="space-y-1.5 text-sm empty:hidden">
            {cardKeywords(id).map(({ name, text }) => (
              <div key={name}>
                <dt className="inline font-semibold">{name}: </dt>
                <dd className="inline text-muted">{text}</dd>
              </div>
            ))}
          </dl>
          <p className="mt-auto text-sm text-faint">
            <i>{card.flavour}</i>
            <span className="eyebrow mt-1 block">{SET_NAMES[card.set]}</span>
          </p>
        </div>
      </div>
      {confirming && (
        <ConfirmDialog
          title={`Disenchant ${card.name}?`}
          confirmLabel="Disenchant"
          onConfirm={disenchantOne}
          onClose={() => setConfirming(false)}
        >
          <p>
            {owned > 1 ? "One copy" : "Your only copy"} becomes {dustValue(card)} dust. Crafting it again
            costs {craftCost(card)}.
          </p>
          <DeckWarning profile={profile} givenUp={[id]} />
        </ConfirmDialog>
      )}
    </Dialog>
  );
}

function Action({ note, children }: { note: string | null; children: ReactNode }): ReactElement {
  return (
    <div className="grid gap-1">
      {children}
      {note && <p className="text-xs text-muted">{note}</p>}
    </div>
  );
}
