import type { Viewer } from "@/lib/engine/core/contract";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { advance } from "../advance";
import { namedCard } from "../effects";
import { freshShip } from "../ship-state";
import type { CombatEvent, CombatView, PublicDuel } from "../types";
import { fightTuning, kitOf, shipIdOf } from "./loadout";
import type { ExpeditionEvent, ExpeditionView, PublicRun, RunEvent } from "./types";

const RUN_EVENTS: Record<RunEvent["type"], true> = {
  scene: true,
  arrived: true,
  received: true,
  "fight-opened": true,
  "second-phase": true,
  tally: true,
  "run-ended": true,
};

export function isDuelEvent(event: ExpeditionEvent): event is CombatEvent {
  return !(event.type in RUN_EVENTS);
}

/** A fight before its first card is drawn. */
export function openingDuel(run: PublicRun, hostileId: string): PublicDuel {
  const { config, build } = run;
  const hostile = byId(config.content.hostiles, hostileId);
  const tuning = fightTuning(run, hostile);
  const own = {
    hull: build.hull,
    handCount: 0,
    deckCount: build.deck.length,
    ready: [namedCard(kitOf(config).power)],
  };
  return {
    tuning,
    turn: 1,
    active: RUNNER,
    firstMover: RUNNER,
    ships: [
      { ...freshShip(config.ship, tuning), ...own },
      { ...freshShip(shipIdOf(hostile), tuning), handCount: 0, deckCount: 0 },
    ],
    outcome: null,
  };
}

function openingView(run: PublicRun, hostile: string, viewer: Viewer): CombatView {
  return {
    ...openingDuel(run, hostile),
    viewer,
    hand: [],
    decklist: viewer === RUNNER ? run.build.deck : [],
  };
}

/** The view after one event, as redacted for its viewer. */
export function advanceRun(view: ExpeditionView, event: ExpeditionEvent): ExpeditionView {
  if (isDuelEvent(event)) return { ...view, duel: view.duel && advance(view.duel, event) };
  const next = { ...view, ...event.after };
  if (event.type === "fight-opened") return { ...next, duel: openingView(next, event.hostile, view.viewer) };
  return next.fight ? next : { ...next, duel: null };
}
