"use client";

import { useCallback, type ReactElement } from "react";
import { loadReplay, type Replay } from "@/components/games";
import { Loading } from "@/components/ui/Placeholder";
import { useLoaded } from "@/components/ui/use-loaded";
import { useQuery } from "@/components/ui/use-query";
import { refuse, type Result } from "@/lib/engine/core/result";
import { useImportCount } from "@/lib/stores/imports";
import { findReplay } from "@/lib/stores/replays";
import { ReplayViewer } from "./ReplayViewer";
import { Unavailable } from "./Unavailable";

async function openReplay(id: string): Promise<Result<Replay>> {
  const record = await findReplay(id);
  return record
    ? loadReplay(record)
    : refuse("missing", "It is not in this browser. To see it here, import its file.");
}

export function WatchPage(): ReactElement {
  const [{ id = "", review }] = useQuery();
  const opened = useLoaded(
    useCallback(() => openReplay(id), [id]),
    useImportCount(),
  );
  if (!opened) return <Loading label="Opening the replay" />;
  if (!opened.ok) return <Unavailable title="This replay can't be shown" reason={opened.refusal.message} />;
  return <ReplayViewer {...opened.value} startInReview={review !== undefined} />;
}
