import { Box, Coins, Layers } from "lucide-react";
import { useMemo, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { GameMenu } from "@/components/game/GameMenu";
import { Button } from "@/components/ui/Button";
import { CountUp } from "@/components/ui/CountUp";
import { counted } from "@/lib/engine/core/words";
import { isTrialEvent } from "@/lib/engine/resonance/ascent/advance";
import { sellAction } from "@/lib/engine/resonance/ascent/legality";
import { describeAscentEvent } from "@/lib/engine/resonance/ascent/log";
import { salePrice } from "@/lib/engine/resonance/ascent/scenes";
import { freeSlots } from "@/lib/engine/resonance/ascent/trials";
import type { Relic } from "@/lib/engine/resonance/trial/terms";
import { logLines } from "../table/log-lines";
import { BuildDialog } from "./Build";
import { Relics } from "./Relics";
import { MapDialog } from "./RouteScene";
import type { Run } from "./scene";

interface RunBarProps {
  game: Run;
  /** Credits that the run has, and the player has yet to be handed. */
  uncollected: number;
}

/** The menu, the relics and credits, and the way to the deck and the map. */
export function RunBar({ game, uncollected }: RunBarProps): ReactElement {
  const { view, log, seats, submit } = useStore(game);
  const { config, build, scenes, outcome } = view;
  const [open, setOpen] = useState<"build" | "map" | null>(null);
  const close = (): void => setOpen(null);
  const lines = useMemo(
    () =>
      logLines(
        log,
        (event) => (isTrialEvent(event) ? null : describeAscentEvent(event, config.content, null)),
        null,
      ),
    [log, config],
  );
  const sale = {
    priceOf: (relic: Relic) => salePrice(view, relic),
    onSell: ({ id }: Relic) => void submit(sellAction(view, id)),
  };
  return (
    <>
      <GameMenu game={game} lines={lines} isRun className="flex-1 max-[22rem]:[&>button]:w-9" />
      {!outcome && (
        <div className="flex min-w-0 items-center justify-center gap-4 py-1.5 low:py-0.5 max-sm:portrait:order-last max-sm:portrait:w-full">
          <Relics
            relics={build.relics}
            freeSlots={freeSlots(view)}
            sale={seats.length > 0 && uncollected === 0 ? sale : undefined}
            className="[--relic-size:3.2rem] low:[--relic-size:2.2rem]"
          />
          <p className="flex items-center gap-1.5 font-display text-2xl font-bold text-warn low:text-lg">
            <Coins aria-hidden className="size-[1em]" />
            <CountUp value={build.credits - uncollected} />
            <span className="sr-only">credits</span>
          </p>
        </div>
      )}
      <div className="flex flex-1 justify-end gap-1.5">
        {scenes[0]?.kind !== "route" && view.path.length > 0 && (
          <Button size="sm" icon={Box} className="max-sm:px-2" onClick={() => setOpen("map")}>
            Map
          </Button>
        )}
        <Button
          size="sm"
          icon={Layers}
          aria-label={`Deck: ${counted(build.deck.length, "card")}`}
          className="max-sm:px-2"
          onClick={() => setOpen("build")}
        >
          Deck
        </Button>
      </div>
      {open === "build" && <BuildDialog run={view} onClose={close} />}
      {open === "map" && <MapDialog run={view} onClose={close} />}
    </>
  );
}
