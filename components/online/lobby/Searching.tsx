import { Bot, Radar } from "lucide-react";
import type { ReactElement } from "react";
import { Button, LinkButton } from "@/components/ui/Button";
import { useWakeLock } from "@/components/ui/use-wake-lock";
import { minutesAndSeconds } from "@/lib/engine/core/words";
import type { Mode } from "@/lib/protocol/online/table";
import type { Search } from "@/lib/stores/online/lobby";
import { MODE_NAMES } from "../names";
import { useNow } from "../use-now";

const OFFER_NPC_SECONDS = 15;

const NPC_GAMES: Record<Mode, string> = {
  combat: "/combat?quick",
  constructed: "/play?quick",
  shared: "/play?setup",
  dual: "/play?setup",
};

export function Searching({ search, onStop }: { search: Search; onStop: () => void }): ReactElement {
  const seconds = Math.max(0, Math.floor((useNow() - search.since) / 1000));
  const lonely = seconds >= OFFER_NPC_SECONDS;
  useWakeLock(true);
  return (
    <div className="mt-auto flex min-h-17.5 animate-fade-in flex-wrap items-center gap-x-3 gap-y-2 rounded-xl border border-accent/50 bg-accent/8 px-4 py-2">
      <Radar aria-hidden className="size-8 shrink-0 animate-spin text-accent [animation-duration:3s]" />
      <div className="flex-1 basis-48">
        <p className="font-display font-semibold">
          Finding a {MODE_NAMES[search.mode]} match{" "}
          <span role="timer" className="text-accent">
            {minutesAndSeconds(seconds)}
          </span>
        </p>
        <p role="status" className="text-sm text-muted">
          {lonely ? "Nobody has come yet. Wait on, or play unranked." : "Looking for a pilot near your rank."}
        </p>
      </div>
      {lonely && (
        <LinkButton tone="primary" icon={Bot} href={NPC_GAMES[search.mode]}>
          Play an NPC
        </LinkButton>
      )}
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}
