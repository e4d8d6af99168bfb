import { useEffect, useState } from "react";
import * as z from "zod/mini";
import { achievementsOf, type Achievement, type Deeds } from "@/lib/progression/achievements";
import { STARTING_SHIP, type ShipId } from "@/lib/engine/combat/ships";
import type { GameTypes, Rules, RulesId } from "@/lib/engine/core/contract";
import type { GameRecord } from "@/lib/engine/core/record";
import { RecordedGame } from "@/lib/engine/core/replay";
import type { RunProgress } from "@/lib/engine/run/run";
import { zoneAt, type ZoneId } from "@/lib/flight/sector";
import { loadHistory, type History } from "@/lib/storage/chronicle";
import { SAVE_IMPORTED } from "@/lib/storage/database";
import { FIRST_LOGBOOK, readLogbook } from "@/lib/storage/flight";
import type { Format } from "@/lib/storage/format";
import { readEntry, writeEntry } from "@/lib/storage/local";
import { GAME_PREFIX } from "@/lib/storage/saved-game";
import { useDailyStatus, type DailyStatus } from "./daily";
import { untilLoaded } from "./loading";
import { GUIDED_DUEL, wasShown } from "./moments";
import { useProfile } from "./profile";
import { useBeatenRivals } from "./rivals";
import { useStored } from "./use-stored";

/** Where the player stands, for the home page and the profile. */
export interface Progress extends Deeds, History {
  dailies: DailyStatus;
  achievements: Achievement[];
  /** The ship last flown in Free Flight, and where it was left. */
  ship: ShipId;
  zone: ZoneId;
}

const HISTORY_ENTRIES = [GAME_PREFIX, SAVE_IMPORTED];

/** Null until the save has been read; follows other tabs and imports from then on. */
export function useProgress(): Progress | null {
  const profile = useProfile();
  const history = useStored(loadHistory, HISTORY_ENTRIES);
  const rivalsBeaten = useBeatenRivals();
  const dailies = useDailyStatus();
  if (!profile || !history || !rivalsBeaten || !dailies) return null;

  const { ship, position } = readLogbook() ?? FIRST_LOGBOOK;
  const deeds = { ...history, profile, rivalsBeaten, dailies };
  return {
    ...deeds,
    achievements: achievementsOf(deeds),
    ship: profile.ships.includes(ship) ? ship : STARTING_SHIP,
    zone: zoneAt(position),
  };
}

const PROGRESS_LOADERS: Partial<Record<RulesId, (record: GameRecord) => Promise<RunProgress | null>>> = {
  async expedition(record) {
    const { expeditionRules } = await import("@/lib/engine/combat/expedition/rules");
    const { progressOf } = await import("@/lib/engine/combat/expedition/progress");
    return progressIn(expeditionRules, progressOf, record);
  },
  async ascent(record) {
    const { ascentRules } = await import("@/lib/engine/resonance/ascent/rules");
    const { progressOf } = await import("@/lib/engine/resonance/ascent/progress");
    return progressIn(ascentRules, progressOf, record);
  },
};

function progressIn<G extends GameTypes>(
  rules: Rules<G>,
  progressOf: (state: G["state"]) => RunProgress,
  record: GameRecord,
): RunProgress | null {
  const game = RecordedGame.open(rules, record);
  return game.ok ? progressOf(game.value.state) : null;
}

/** How far a run in progress has come. Null for any other game, and until its rules have loaded and played it again. */
export function useRunProgress(record: GameRecord): RunProgress | null {
  const [progress, setProgress] = useState<RunProgress | null>(null);
  useEffect(() => {
    const load = PROGRESS_LOADERS[record.game];
    if (load) void untilLoaded(() => load(record)).then(setProgress);
  }, [record]);
  return progress;
}

/** Whether nothing has been played or begun in this browser. */
export function isNewcomer({ profile, chronicle, unfinished }: Progress): boolean {
  const hasPlayed = profile.xp > 0 || unfinished.length > 0 || Object.keys(chronicle.lists).length > 0;
  return !hasPlayed && !wasShown(GUIDED_DUEL);
}

const seenFormat: Format<string[]> = {
  label: "The list of achievements that you have seen",
  schema: z.array(z.string()),
  upgrades: [],
};

/** Those earned since the last visit to a page. Each is new there for one visit. */
export function useNewlyEarned(achievements: readonly Achievement[], page: string): Achievement[] {
  const entry = `achievements-seen-${page}`;
  const [seen] = useState(() => readEntry(entry, seenFormat) ?? []);
  const fresh = achievements.filter(({ id, earned }) => earned && !seen.includes(id));
  const ids = fresh.map(({ id }) => id).join();
  useEffect(() => {
    if (ids) writeEntry(entry, seenFormat, [...seen, ...ids.split(",")]);
  }, [entry, seen, ids]);
  return fresh;
}
