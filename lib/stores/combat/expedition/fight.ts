import { createStore } from "zustand";
import { isDuelEvent } from "@/lib/engine/combat/expedition/advance";
import type { Rank } from "@/lib/engine/combat/expedition/content-schema";
import type { ExpeditionEvent, ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import type { CombatEvent, CombatTypes, CombatView } from "@/lib/engine/combat/types";
import type { Skill } from "@/lib/engine/core/record";
import { byId } from "@/lib/engine/run/content";
import type { GameState, GameStore } from "../../game-store";
import type { Cue } from "../../playback";

type Run = GameState<ExpeditionTypes>;
type Duel = GameState<CombatTypes>;

/** A seat with a skill is an NPC's, which is what the HUD asks before it offers a hint. */
const SKILLS: Record<Rank, Skill> = { hostile: "easy", elite: "normal", boss: "hard" };

function isDuelCue(cue: Cue<ExpeditionEvent>): cue is Cue<CombatEvent> {
  return isDuelEvent(cue.event);
}

function fightLog(log: readonly ExpeditionEvent[]): CombatEvent[] {
  return log.slice(log.findLastIndex(({ type }) => type === "fight-opened")).filter(isDuelEvent);
}

type Changing = "view" | "cue" | "playing" | "prompt" | "plannedMove" | "waitingOn" | "outcome";

function shownOf(
  { cue, playing, prompt, plannedMove, waitingOn }: Run,
  view: CombatView,
): Pick<Duel, Changing> {
  return {
    view,
    cue: cue && isDuelCue(cue) ? cue : null,
    playing,
    prompt: prompt?.kind === "turn" ? prompt : null,
    plannedMove: plannedMove?.type === "turn" ? plannedMove : null,
    waitingOn,
    outcome: playing ? null : view.outcome,
  };
}

/**
 * The run's present fight as a duel's store, so that the arena and the HUD cannot tell it from any other; null
 * between fights. It stands still once the run has moved on, and closing it leaves the run open.
 */
export function openFightStore(run: GameStore<ExpeditionTypes>): GameStore<CombatTypes> | null {
  const opening = run.getState();
  const { config, fight, fights, duel } = opening.view;
  if (!fight || !duel) return null;
  const { name, rank } = byId(config.content.hostiles, fight.hostile);
  const { players, seats, submit, surrender, plan, skip, skipToEnd, setViewer } = opening;

  const close = run.subscribe((now, before) => {
    if (!now.view.duel || now.view.fights !== fights) return;
    store.setState({
      ...shownOf(now, now.view.duel),
      ...(now.log !== before.log && { log: fightLog(now.log) }),
    });
  });
  const store = createStore<Duel>(() => ({
    ...shownOf(opening, duel),
    ...{ seats, submit, surrender, plan, skip, skipToEnd, setViewer, close },
    players: [...players, { name, skill: SKILLS[rank], character: fight.hostile }],
    log: fightLog(opening.log),
    handOverTo: null,
    deadline: null,
    async hint() {
      const action = await opening.hint();
      return action?.type === "turn" ? action : null;
    },
  }));
  return store;
}
