import type { Result } from "@/lib/engine/core/result";
import {
  cardsSchema,
  profileSchema,
  starterProfile,
  withLegalDeck,
  type Profile,
} from "@/lib/progression/profile";
import { transact, watchDatabase, type Transaction } from "./database";
import { fieldsOf, salvageFields, type Format } from "./format";

export const PROFILE_NAME = "profile";

export const profileFormat: Format<Profile> = {
  label: "Your pilot's progress",
  // Version 2 keeps an older release from dropping an open pack without a word.
  upgrades: [(data) => ({ ...fieldsOf(data), packOffer: null, levelPacksOpened: [] })],
  schema: profileSchema,
  salvage(data) {
    const fields = fieldsOf(data);
    if (!Object.keys(profileSchema.shape).some((field) => field in fields)) return null;
    const profile = salvageFields(profileSchema, starterProfile(), fields);
    const readable = Object.entries(fieldsOf(fields.cards)).filter(
      ([id, copies]) => cardsSchema.safeParse({ [id]: copies }).success,
    );
    return withLegalDeck({ ...profile, cards: cardsSchema.parse(Object.fromEntries(readable)) });
  },
};

export async function readProfile(tx: Transaction): Promise<Profile> {
  return (await tx.read(PROFILE_NAME, profileFormat)) ?? starterProfile();
}

export function writeProfile(tx: Transaction, profile: Profile): void {
  tx.write(PROFILE_NAME, profileFormat, profile);
}

export function loadProfile(): Promise<Profile> {
  return transact(readProfile);
}

/** `change` is given the profile as stored at that instant, so two tabs can never spend the same dust. */
export function changeProfile<T extends { profile: Profile }>(
  change: (profile: Profile) => Result<T>,
): Promise<Result<T>> {
  return transact(async (tx) => {
    const changed = change(await readProfile(tx));
    if (changed.ok) writeProfile(tx, changed.value.profile);
    return changed;
  });
}

export function watchProfile(onChange: () => void): () => void {
  return watchDatabase(PROFILE_NAME, onChange);
}
