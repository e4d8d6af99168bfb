"use client";

import { useRouter } from "next/navigation";
import { useCallback, type ReactElement } from "react";
import type { GameScreen } from "@/components/game/GameFrame";
import { DAILY_HREF } from "@/components/game/links";
import { useLocalGames } from "@/components/game/use-local-games";
import { loadScreen } from "@/components/games";
import { onDemand } from "@/components/ui/on-demand";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { useLoaded } from "@/components/ui/use-loaded";
import { useQuery } from "@/components/ui/use-query";
import type { GameTypes } from "@/lib/engine/core/contract";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import type { Reward } from "@/lib/progression/stakes";
import { useDailyStatus } from "@/lib/stores/daily";
import { bookmarkAttempt, createDailyRuns } from "@/lib/stores/daily-runs";
import type { LocalGames } from "@/lib/stores/local-games";
import styles from "./daily.module.css";
import { NoRun } from "./NoRun";
import { AgainstPar, ResultActions } from "./Result";

const Rewards = onDemand(async () => (await import("@/components/combat/Rewards")).Rewards);
const opening = <LoadingScreen title="Daily run" label="Opening your run" />;

interface Opened {
  screen: GameScreen;
  runs: LocalGames<GameTypes>;
}

async function open(game = "", day = ""): Promise<Result<Opened>> {
  const attempt = await bookmarkAttempt({ game, day });
  if (!attempt) return refuse("not-begun", "This daily has not been begun in this browser.");
  const screen = await loadScreen(attempt.game);
  return accept({ screen, runs: createDailyRuns(attempt.game, screen) });
}

/** Plays a daily that has been begun, on its game's own screens. */
export function DailyRunPage(): ReactElement {
  const [{ game, day }] = useQuery();
  const opened = useLoaded(useCallback(() => open(game, day), [game, day]));
  if (!opened) return opening;
  if (!opened.ok) return <NoRun title="No run to continue" reason={opened.refusal.message} />;
  return <DailyRun {...opened.value} />;
}

function DailyRun({ screen, runs }: Opened): ReactElement {
  const router = useRouter();
  const { loading, game, id, reward } = useLocalGames(runs);
  if (loading) return opening;
  if (!game) return <NoRun title="No run to continue" reason="This run is no longer in your save." />;
  return screen.render(game, {
    recordId: id,
    onLeave: () => router.push(DAILY_HREF),
    leaveLabel: "Daily runs",
    afterword: <Afterword gameId={id} reward={reward} />,
  });
}

function Afterword({ gameId, reward }: { gameId: string | null; reward: Reward | null }): ReactElement {
  const status = useDailyStatus();
  const attempt = status?.attempts.find((one) => one.gameId === gameId);
  return (
    <>
      {status && attempt?.result && (
        <section
          aria-label="Daily result"
          className={`panel animate-rise space-y-3 p-4 low:p-3 ${styles.afterword}`}
        >
          <AgainstPar attempt={attempt} result={attempt.result} />
          <ResultActions attempt={attempt} result={attempt.result} status={status} />
        </section>
      )}
      {reward && <Rewards reward={reward} />}
    </>
  );
}
