import { Coins, Hourglass, Ticket } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { OnceButton } from "@/components/ui/OnceButton";
import { chime } from "@/lib/audio/combat/collection-sounds";
import { playSound } from "@/lib/audio/synth";
import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { counted } from "@/lib/engine/core/words";
import { cardsOfRarity } from "@/lib/progression/draw";
import { FOIL_PRICE, orderFoil } from "@/lib/progression/foils";
import type { Profile } from "@/lib/progression/profile";
import { notify } from "@/lib/stores/notices";
import { useAccount } from "@/lib/stores/online/account";
import { buyFoil, catchUpOnFoils } from "@/lib/stores/online/foils";
import { CardComponent } from "../CardComponent";
import { CardReveal } from "./CardReveal";

async function askAgain(): Promise<void> {
  const refusal = await catchUpOnFoils();
  if (refusal) notify({ tone: "info", text: refusal.message });
}

/** The account's Legendary Purchase Tokens, when it has any, or a purchase that has yet to go through. */
export function TokenShelf({ profile }: { profile: Profile }): ReactElement {
  const tokens = useAccount(({ account }) => account?.tokens ?? 0);
  const [open, setOpen] = useState(false);
  const { foilOrder } = profile;
  useEffect(() => void catchUpOnFoils(), []);

  const Icon = foilOrder ? Hourglass : Ticket;
  return (
    <>
      {(tokens > 0 || foilOrder) && (
        <section
          aria-label="Tokens"
          className="panel flex animate-rise flex-wrap items-center gap-3 border-legendary/50 px-4 py-3"
        >
          <Icon aria-hidden className="size-8 text-legendary" />
          <p className="flex-1 basis-52 text-sm text-muted">
            <b className="block font-display text-base text-legendary">
              {foilOrder
                ? `Foil ${cardOf(foilOrder.card).name} is on order`
                : counted(tokens, "Legendary Purchase Token")}
            </b>
            {foilOrder
              ? `${foilOrder.price} credits are set aside. You get the card, or the credits back, once the server answers.`
              : `A token and ${FOIL_PRICE} credits buy a Legendary of your choice, in foil.`}
          </p>
          {foilOrder ? (
            <OnceButton onPress={askAgain}>Ask again</OnceButton>
          ) : (
            <Button tone="primary" onClick={() => setOpen(true)}>
              Redeem
            </Button>
          )}
        </section>
      )}
      {open && <RedeemDialog profile={profile} tokens={tokens} onClose={() => setOpen(false)} />}
    </>
  );
}

function RedeemDialog({
  profile,
  tokens,
  onClose,
}: {
  profile: Profile;
  tokens: number;
  onClose: () => void;
}): ReactElement {
  const [bought, setBought] = useState<CardId | null>(null);

  async function buy(card: CardId): Promise<void> {
    const refusal = await buyFoil(card);
    if (refusal) {
      notify({ tone: "info", text: refusal.message });
      return onClose();
    }
    playSound(chime("legendary"));
    setBought(card);
  }

  return (
    <Dialog title="Choose a foil Legendary" size="lg" onClose={onClose}>
      <p role="status" className="mb-4 text-sm text-muted short:mb-2">
        {bought
          ? `Foil ${cardOf(bought).name} is yours.`
          : "Opponents see the foil. It can't be had any other way, and can't be disenchanted."}
      </p>
      <ul className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        {cardsOfRarity("legendary").map(({ id, name }) => {
          const order = orderFoil(profile, id);
          return (
            <li key={id} className="mx-auto flex w-full min-w-0 flex-col gap-3 short:max-w-32 short:gap-2">
              {bought === id ? <CardReveal card={id} foil /> : <CardComponent card={id} foil />}
              <OnceButton
                tone="primary"
                icon={Coins}
                aria-label={`Buy ${name} for ${FOIL_PRICE} credits and a token`}
                disabled={!order.ok || tokens === 0}
                onPress={() => buy(id)}
              >
                Buy for {FOIL_PRICE}
              </OnceButton>
              {!order.ok && !bought && (
                <p className="text-center text-xs text-muted">{order.refusal.message}</p>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
