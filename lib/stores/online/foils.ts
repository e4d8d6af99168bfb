import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";
import { accept, type Refusal } from "@/lib/engine/core/result";
import { orderFoil, settleFoil, withFoils } from "@/lib/progression/foils";
import { call, isRetryable } from "@/lib/session/online/api";
import { changeProfile, loadProfile } from "@/lib/storage/profile";
import { adoptAccount, refreshAccount, useAccount } from "./account";

/** The answers that prove that no token was spent. After any other, the order stands. */
const REFUNDED = ["no-token", "not-legendary", "signed-out"];

/** Resolves to null once the card is in the collection. */
export async function buyFoil(card: CardId): Promise<Refusal | null> {
  const ordered = await changeProfile((profile) => orderFoil(profile, card));
  return ordered.ok ? redeem(card) : ordered.refusal;
}

/** Finishes an interrupted purchase, and collects foils that the account bought in another browser. */
export async function catchUpOnFoils(): Promise<Refusal | null> {
  const { foilOrder } = await loadProfile();
  const refusal = foilOrder && (await redeem(foilOrder.card));
  if (refusal && isRetryable(refusal)) return refusal;
  await refreshAccount();
  const bought = CARD_IDS.filter((card) => useAccount.getState().account?.foils.includes(card));
  if (bought.length > 0) await changeProfile((profile) => accept({ profile: withFoils(profile, bought) }));
  return refusal;
}

async function redeem(card: CardId): Promise<Refusal | null> {
  const refusal = adoptAccount(await call("redeem", { card }));
  if (refusal && !REFUNDED.includes(refusal.code)) return refusal;
  await changeProfile((profile) => accept({ profile: settleFoil(profile, card, refusal === null) }));
  return refusal;
}
