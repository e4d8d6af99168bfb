import type { ReactNode } from "react";
import type { GameScreen } from "@/components/game/GameFrame";
import type { GameTypes, RulesId } from "@/lib/engine/core/contract";
import type { GameRecord } from "@/lib/engine/core/record";
import { accept, type Result } from "@/lib/engine/core/result";
import { timelineOf, type Timeline } from "@/lib/stores/replay-player";

/** The one list of rule sets in React. A page loads only the screen that it shows. */
export const GAMES: Record<RulesId, { name: string; load: () => Promise<unknown> }> = {
  combat: { name: "Card Combat", load: async () => (await import("./combat/CombatScreen")).combatScreen },
  expedition: {
    name: "Expedition",
    load: async () => (await import("./combat/expedition/ExpeditionScreen")).expeditionScreen,
  },
  resonance: {
    name: "Quantum Resonance",
    load: async () => (await import("./resonance/table/TableScreen")).resonanceScreen,
  },
  ascent: {
    name: "Ascent",
    load: async () => (await import("./resonance/ascent/AscentScreen")).ascentScreen,
  },
  dual: {
    name: "Dual Tesseract",
    load: async () => (await import("./resonance/dual/DualScreen")).dualScreen,
  },
};

/** The page sees only the contract, and hands a screen nothing but what came from that screen's own rules. */
export async function loadScreen(game: RulesId): Promise<GameScreen> {
  return (await GAMES[game].load()) as GameScreen;
}

/** A finished game, ready to watch. */
export interface Replay {
  screen: GameScreen;
  timeline: Timeline<GameTypes>;
}

export interface ReplayViewerProps extends Replay {
  startInReview?: boolean;
  /** One more control for the viewer's bar. */
  extra?: ReactNode;
}

export async function loadReplay(record: GameRecord): Promise<Result<Replay>> {
  const screen = await loadScreen(record.game);
  const timeline = timelineOf(screen.rules, screen.presenter.advance, record);
  return timeline.ok ? accept({ screen, timeline: timeline.value }) : timeline;
}
