import { Heart, Layers, Route } from "lucide-react";
import { useMemo, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import type { LogLine } from "@/components/game/GameLog";
import { GameMenu } from "@/components/game/GameMenu";
import { Price } from "@/components/game/run/Offer";
import { Button } from "@/components/ui/Button";
import { CountUp } from "@/components/ui/CountUp";
import { Meter } from "@/components/ui/Meter";
import { isDuelEvent } from "@/lib/engine/combat/expedition/advance";
import { modulesOf } from "@/lib/engine/combat/expedition/loadout";
import { describeRunEvent } from "@/lib/engine/combat/expedition/text";
import { counted } from "@/lib/engine/core/words";
import { BuildDialog } from "./Build";
import { ModuleBadges } from "./Modules";
import { MapDialog } from "./RouteScene";
import type { Run } from "./scene";

/** The menu, what the ship has left, and the way to its deck, its modules and the map. */
export function RunBar({ game }: { game: Run }): ReactElement {
  const { view, log } = useStore(game);
  const { config, map, build, scenes } = view;
  const [open, setOpen] = useState<"build" | "map" | null>(null);
  const close = (): void => setOpen(null);
  const lines = useMemo(
    () =>
      log.flatMap((event): LogLine | [] => {
        const text = isDuelEvent(event) ? null : describeRunEvent({ config, map }, event);
        return text === null ? [] : { text, tone: event.type === "arrived" ? "heading" : "plain" };
      }),
    [log, config, map],
  );
  return (
    <>
      <GameMenu game={game} lines={lines} isRun className="max-[22rem]:[&>button]:w-9" />
      <div className="flex items-center gap-3 font-display font-bold max-sm:portrait:order-last max-sm:portrait:w-full max-sm:portrait:px-1">
        <p className="flex items-center gap-1.5 whitespace-nowrap">
          <Heart aria-hidden className="size-4 text-hull" />
          <span className="sr-only">Hull</span>
          <span>
            <CountUp value={build.hull} />
            <span className="text-sm font-medium text-muted">/{build.maxHull}</span>
          </span>
        </p>
        <Meter
          label="Hull"
          value={build.hull}
          max={build.maxHull}
          colour="var(--color-hull)"
          className="h-2 w-20 grow lg:w-32"
        />
        <p className="flex items-center gap-1.5 text-warn">
          <Price credits={build.credits} />
        </p>
      </div>
      <ModuleBadges modules={modulesOf(view)} className="min-w-0 flex-1 justify-end max-lg:hidden" />
      <div className="ml-auto flex gap-1.5">
        {scenes[0] && scenes[0].kind !== "route" && (
          <Button size="sm" icon={Route} className="max-sm:px-2" onClick={() => setOpen("map")}>
            Map
          </Button>
        )}
        <Button
          size="sm"
          icon={Layers}
          aria-label={`Ship: ${counted(build.deck.length, "card")}, ${counted(build.modules.length, "module")}`}
          className="max-sm:px-2"
          onClick={() => setOpen("build")}
        >
          Ship
        </Button>
      </div>
      {open === "build" && <BuildDialog run={view} onClose={close} />}
      {open === "map" && <MapDialog run={view} onClose={close} />}
    </>
  );
}
