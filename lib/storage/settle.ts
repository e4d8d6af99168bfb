import type { GameRecord } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { payWin } from "@/lib/progression/rewards";
import type { Reward, Stakes } from "@/lib/progression/stakes";
import type { Transaction } from "./database";
import { saveGame, type GameToSave, type SaveResult } from "./games";
import { readProfile, writeProfile } from "./profile";
import { RECEIPT_PREFIX, receiptFormat } from "./saved-game";

const PLAYER_SEAT = 0;

/** `saveGame` for a duel with stakes. It stands apart so that other games need not load the collection. */
export function savePaidGame(game: GameToSave): Promise<SaveResult> {
  return saveGame(game, settle);
}

async function settle(tx: Transaction, record: GameRecord, stakes: Stakes): Promise<Reward | null> {
  const won = record.ending?.outcome.winner === PLAYER_SEAT;
  const receipt = await tx.read(RECEIPT_PREFIX + record.id, receiptFormat);
  if (receipt) return won ? receipt.reward : null;

  const paid = won ? payWin(await readProfile(tx), stakes, createRng(record.id, "reward")) : null;
  if (paid) writeProfile(tx, paid.profile);
  const reward = paid?.reward ?? null;
  tx.write(RECEIPT_PREFIX + record.id, receiptFormat, { reward });
  return reward;
}
