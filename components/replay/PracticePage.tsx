"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { useLocalGames } from "@/components/game/use-local-games";
import { Loading } from "@/components/ui/Placeholder";
import { useLoaded } from "@/components/ui/use-loaded";
import type { RulesId } from "@/lib/engine/core/contract";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { loadCurrentGame } from "@/lib/storage/games";
import { PRACTICE_SLOT } from "@/lib/storage/saved-game";
import { useImportCount } from "@/lib/stores/imports";
import type { Practice } from "./practice";
import { Unavailable } from "./Unavailable";

const LOADERS: Record<RulesId, () => Promise<Practice>> = {
  combat: async () => (await import("@/components/combat/practice")).combatPractice(),
  resonance: async () => (await import("@/components/resonance/practice")).resonancePractice(),
  dual: async () => (await import("@/components/resonance/dual/practice")).dualPractice(),
};

const TITLE = "No practice game";
const HOW = "Open a replay and choose “Play on from here” to start one.";

async function openPractice(): Promise<Result<Practice>> {
  const saved = await loadCurrentGame(PRACTICE_SLOT);
  return saved ? accept(await LOADERS[saved.record.game]()) : refuse("missing", HOW);
}

/** A game played on from a replay. */
export function PracticePage(): ReactElement {
  const opened = useLoaded(openPractice, useImportCount());
  if (!opened) return <Loading label="Setting the table" />;
  return opened.ok ? (
    <PracticeGame {...opened.value} />
  ) : (
    <Unavailable title={TITLE} reason={opened.refusal.message} />
  );
}

function PracticeGame({ kit, games }: Practice): ReactElement {
  const router = useRouter();
  const { loading, game, id, rematch } = useLocalGames(games);
  if (loading) return <Loading label="Setting the table" />;
  if (!game) return <Unavailable title={TITLE} reason={HOW} />;
  return kit.render(game, {
    recordId: id,
    onRematch: rematch,
    onLeave: () => router.push("/replays"),
    leaveLabel: "Replays",
  });
}
