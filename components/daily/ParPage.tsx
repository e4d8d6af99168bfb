"use client";

import { CalendarDays } from "lucide-react";
import { useCallback, type ComponentType, type ReactElement } from "react";
import { DAILY_HREF } from "@/components/game/links";
import { loadReplay, type ReplayViewerProps } from "@/components/games";
import { LinkButton } from "@/components/ui/Button";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { useLoaded } from "@/components/ui/use-loaded";
import { useQuery } from "@/components/ui/use-query";
import { loadParRun } from "@/lib/stores/daily-launch";
import { NoRun } from "./NoRun";

/** The NPC pilot's winning run of a daily, once the player's own is over. */
export function ParPage({ Viewer }: { Viewer: ComponentType<ReplayViewerProps> }): ReactElement {
  const [{ game, day }] = useQuery();
  const replay = useLoaded(
    useCallback(async () => {
      const record = await loadParRun(game, day);
      return record.ok ? loadReplay(record.value) : record;
    }, [game, day]),
  );
  if (!replay) return <LoadingScreen title="Par" label="The pilot is playing its run again" />;
  if (!replay.ok) return <NoRun title="The pilot's run can't be shown" reason={replay.refusal.message} />;
  const back = (
    <LinkButton
      tone="ghost"
      icon={CalendarDays}
      href={DAILY_HREF}
      aria-label="Daily runs"
      className="size-10 px-0! text-lg"
    />
  );
  return <Viewer {...replay.value} extra={back} />;
}
