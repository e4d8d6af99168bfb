import { createRng, type Rng } from "@/lib/engine/core/rng";
import type { RunProgress } from "@/lib/engine/run/run";
import type { Profile } from "@/lib/progression/profile";
import { payFlat, payRun, payWin } from "@/lib/progression/rewards";
import type { Reward } from "@/lib/progression/stakes";
import { RIVAL_SEAT } from "@/lib/rivals/character";
import { ladderRival, ladderXp } from "@/lib/rivals/resonance/ladder";
import type { Transaction } from "./database";
import { saveGame, type GameToSave, type SaveResult } from "./games";
import { readProfile, writeProfile } from "./profile";
import { addBeatenRivals, readBeatenRivals } from "./rivals";
import { openNextTier } from "./runs";
import { RECEIPT_PREFIX, receiptFormat } from "./saved-game";

const PLAYER_SEAT = 0;

type Pay = (profile: Profile, rng: Rng) => { profile: Profile; reward: Reward };

/** `saveGame` for a duel with stakes. */
export function savePaidGame(game: GameToSave): Promise<SaveResult> {
  const { record, stakes } = game;
  if (!stakes) return saveGame(game);
  const won = record.ending?.outcome.winner === PLAYER_SEAT;
  // The profile keeps the hostiles that are beaten.
  const rival = stakes.hostile ? undefined : record.players[RIVAL_SEAT]?.character;
  return saveGame(game, async (tx) => {
    if (won && rival) await addBeatenRivals(tx, [rival]);
    return settle(tx, record.id, won ? (profile, rng) => payWin(profile, stakes, rng) : null);
  });
}

/** `saveGame` for Quantum Resonance, where a win on the ladder pays XP and opens the next rung. */
export function saveLadderGame(game: GameToSave): Promise<SaveResult> {
  const { record, stakes } = game;
  const rival = ladderRival(record.players[RIVAL_SEAT]?.character);
  if (!stakes || !rival) return saveGame(game);
  return saveGame(game, async (tx) => {
    if (record.ending?.outcome.winner !== PLAYER_SEAT) return settle(tx, record.id, null);
    const xp = ladderXp(rival, await readBeatenRivals(tx));
    await addBeatenRivals(tx, [rival.id]);
    return settle(tx, record.id, (profile, rng) => payFlat(profile, { xp, credits: 0 }, rng));
  });
}

/** `saveGame` for a run that has ended, having come as far as `progress`. `also` writes in the same transaction. */
export function savePaidRun(
  game: GameToSave,
  progress: RunProgress,
  also?: (tx: Transaction) => Promise<void>,
): Promise<SaveResult> {
  const { record } = game;
  const pay: Pay = (profile, rng) => payRun(profile, progress, rng);
  return saveGame(game, async (tx) => {
    await also?.(tx);
    await openNextTier(tx, record.game, progress);
    return settle(tx, record.id, progress.cleared > 0 ? pay : null);
  });
}

/** Pays for a game unless it has a receipt. With no `pay`, the receipt shows that it earned nothing. */
async function settle(tx: Transaction, id: string, pay: Pay | null): Promise<Reward | null> {
  const receipt = await tx.read(RECEIPT_PREFIX + id, receiptFormat);
  if (receipt) return pay && receipt.reward;

  const paid = pay?.(await readProfile(tx), createRng(id, "reward"));
  if (paid) writeProfile(tx, paid.profile);
  const reward = paid?.reward ?? null;
  tx.write(RECEIPT_PREFIX + id, receiptFormat, { reward });
  return reward;
}
