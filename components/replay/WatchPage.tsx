"use client";

import { useSearchParams } from "next/navigation";
import { useCallback, type ReactElement } from "react";
import type { Kit } from "@/components/game/kit";
import { loadKit } from "@/components/game/load-kit";
import { Loading } from "@/components/ui/Placeholder";
import { useLoaded } from "@/components/ui/use-loaded";
import type { GameTypes } from "@/lib/engine/core/contract";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { timelineOf, type Timeline } from "@/lib/session/timeline";
import { loadGame } from "@/lib/storage/games";
import { useImportCount } from "@/lib/stores/imports";
import { playersOf } from "@/lib/stores/replays";
import { ReplayViewer } from "./ReplayViewer";
import { Unavailable } from "./Unavailable";

async function openReplay(id: string): Promise<Result<{ kit: Kit; timeline: Timeline<GameTypes> }>> {
  const saved = await loadGame(id);
  if (!saved) return refuse("missing", "It is not in this browser. To see it here, import its file.");
  const kit = await loadKit(saved.record.game);
  const timeline = timelineOf(kit.rules, kit.presenter.advance, {
    ...saved.record,
    players: playersOf(saved),
  });
  return timeline.ok ? accept({ kit, timeline: timeline.value }) : timeline;
}

export function WatchPage(): ReactElement {
  const query = useSearchParams();
  const id = query.get("id") ?? "";
  const opened = useLoaded(
    useCallback(() => openReplay(id), [id]),
    useImportCount(),
  );
  if (!opened) return <Loading label="Opening the replay" />;
  if (!opened.ok) return <Unavailable title="This replay can't be shown" reason={opened.refusal.message} />;
  return <ReplayViewer {...opened.value} startInReview={query.has("review")} />;
}
