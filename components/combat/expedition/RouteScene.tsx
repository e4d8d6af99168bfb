import { Navigation } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Confirm, useSelection } from "@/components/game/run/Offer";
import { RunLesson, RunScene } from "@/components/game/run/RunStage";
import { Dialog } from "@/components/ui/Dialog";
import type { StopKind } from "@/lib/engine/combat/expedition/content-schema";
import { hostileLoadout } from "@/lib/engine/combat/expedition/loadout";
import { nextStops } from "@/lib/engine/combat/expedition/map";
import { STOP_NAMES } from "@/lib/engine/combat/expedition/text";
import type { PublicRun } from "@/lib/engine/combat/expedition/types";
import { at } from "@/lib/engine/core/list";
import { listed } from "@/lib/engine/core/words";
import type { SceneProps } from "./scene";
import { actAhead, hostileAt, StarMap, stationName, STOP_EMBLEMS } from "./StarMap";

const LESSON =
  "Every way leads to the boss. Select any stop to see who waits there, then fly to one of the nearest.";

const PROMISES: Record<StopKind, string> = {
  hostile: "Gives a card.",
  elite: "Gives a module and a card.",
  boss: "Gives a module, a card and repairs.",
  station: "Repairs, upgrades and removes, and sells cards and modules.",
  anomaly: "Something strange, and a trade that you can refuse.",
};

/** The star map, where the next stop is chosen. */
export function RouteScene({ view, cue, choose }: SceneProps): ReactElement {
  // In the order of the scene's options.
  const open = nextStops(view);
  const [selected, select] = useSelection(open, open.length === 1 ? at(open, 0) : null);
  const { acts } = view.config.content;
  const act = actAhead(view);
  const option = selected === null ? -1 : open.indexOf(selected);
  const flight = cue?.event.type === "arrived" ? { stop: cue.event.stop, ms: cue.leadMs } : undefined;

  const detail =
    selected === null ? (
      <RunLesson game="expedition" topic="route" text={LESSON}>
        Select a stop to see what waits there.
      </RunLesson>
    ) : (
      <StopDetail run={view} id={selected} />
    );
  const actions = choose && (
    <Confirm icon={Navigation} onConfirm={option < 0 ? null : () => choose(option)}>
      {selected !== null && option < 0 ? "Further on" : "Fly there"}
    </Confirm>
  );
  return (
    <RunScene
      eyebrow={`Act ${act + 1} of ${acts.length}`}
      title={at(acts, act).name}
      {...{ detail, actions }}
    >
      <StarMap run={view} selected={selected} onSelect={select} flight={flight} />
    </RunScene>
  );
}

function StopDetail({ run, id }: { run: PublicRun; id: number }): ReactElement {
  const stop = at(run.map, id);
  const act = at(run.config.content.acts, stop.act);
  const hostile = hostileAt(run, stop);
  const ship = hostile && hostileLoadout(run, hostile, act).ship;
  const onward = stop.next
    .map((next) => at(run.map, next))
    .map((next) => hostileAt(run, next)?.name ?? STOP_NAMES[next.kind]);
  const name = hostile?.name ?? (stop.kind === "station" ? stationName(act.zone) : STOP_NAMES[stop.kind]);
  return (
    <>
      <p className="flex flex-wrap items-baseline gap-x-2">
        <b className="font-display text-[1.15em] text-ink">{name}</b>
        {ship && (
          <span style={{ color: STOP_EMBLEMS[stop.kind].colour }}>
            {STOP_NAMES[stop.kind]} · {ship.hull} hull · {ship.shield} shield
          </span>
        )}
      </p>
      <p>
        {hostile?.hint}{" "}
        <span className="text-muted">
          {stop.next.length > 0 ? PROMISES[stop.kind] : "Beat it to win the run."}
        </span>
        {stop.kind !== "boss" && <span className="sr-only"> Leads to {listed(onward)}.</span>}
      </p>
    </>
  );
}

/** The map, to look at while choosing something else. */
export function MapDialog({ run, onClose }: { run: PublicRun; onClose: () => void }): ReactElement {
  const [selected, select] = useState<number | null>(null);
  return (
    <Dialog title={at(run.config.content.acts, actAhead(run)).name} size="lg" onClose={onClose}>
      <div className="starfield h-[min(26rem,100dvh_-_11rem)] rounded-xl [container:scene/size]">
        <StarMap run={run} selected={selected} onSelect={select} />
      </div>
      <div aria-live="polite" className="mt-2 min-h-[3lh] text-sm low:text-xs">
        {selected === null ? (
          "Select a stop to see what waits there."
        ) : (
          <StopDetail run={run} id={selected} />
        )}
      </div>
    </Dialog>
  );
}
