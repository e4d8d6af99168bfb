"use client";

import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import type { GameScreen } from "@/components/game/GameFrame";
import { useLocalGames } from "@/components/game/use-local-games";
import { loadScreen } from "@/components/games";
import { Loading } from "@/components/ui/Placeholder";
import { useLoaded } from "@/components/ui/use-loaded";
import type { GameTypes } from "@/lib/engine/core/contract";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { useImportCount } from "@/lib/stores/imports";
import type { LocalGames } from "@/lib/stores/local-games";
import { createPracticeGames, findPractice } from "@/lib/stores/replays";
import { Unavailable } from "./Unavailable";

interface Practice {
  screen: GameScreen;
  games: LocalGames<GameTypes>;
}

const TITLE = "No practice game";
const HOW = "Open a replay and choose “Play on from here” to start one.";

async function openPractice(): Promise<Result<Practice>> {
  const record = await findPractice();
  if (!record) return refuse("missing", HOW);
  const screen = await loadScreen(record.game);
  return accept({ screen, games: createPracticeGames(screen) });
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

function PracticeGame({ screen, games }: Practice): ReactElement {
  const router = useRouter();
  const { loading, game, id, rematch } = useLocalGames(games);
  if (loading) return <Loading label="Setting the table" />;
  if (!game) return <Unavailable title={TITLE} reason={HOW} />;
  return screen.render(game, {
    recordId: id,
    onRematch: rematch,
    onLeave: () => router.push("/replays"),
    leaveLabel: "Replays",
  });
}
