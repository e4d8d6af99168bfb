import type { Viewer } from "@/lib/engine/core/contract";
import { RUNNER } from "@/lib/engine/run/run";
import { advance } from "../advance";
import { openingSeat } from "../setup";
import type { ResonanceEvent, ResonanceView } from "../types";
import { lawAt, openingTrial } from "./trials";
import type { AscentEvent, AscentView, PublicAscent } from "./types";

export function isTrialEvent(event: AscentEvent): event is ResonanceEvent {
  return !("after" in event);
}

function openingView(run: PublicAscent, trial: number, viewer: Viewer): ResonanceView {
  const { deck } = run.build;
  return {
    ...openingTrial(run, trial, lawAt(run, trial)),
    viewer,
    seats: [{ ...openingSeat(run.config.faction), handSize: 0, known: [] }],
    piles: [{ deckSize: deck.length, discard: [], recycled: [] }],
    knownTop: [],
    deckList: viewer === RUNNER ? deck : [],
  };
}

/** The view after one event, as redacted for its viewer. */
export function advanceAscent(view: AscentView, event: AscentEvent): AscentView {
  if (isTrialEvent(event)) return { ...view, game: view.game && advance(view.game, event) };
  const next = { ...view, ...event.after };
  return event.type === "trial-opened"
    ? { ...next, game: openingView(next, event.trial, view.viewer) }
    : next;
}
