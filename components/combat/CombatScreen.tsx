"use client";

import { useRef, useState, type ReactElement, type ReactNode } from "react";
import { GameFrame, type GameScreen } from "@/components/game/GameFrame";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import type { CombatTypes } from "@/lib/engine/combat/types";
import { combatPresenter } from "@/lib/stores/combat/presenter";
import { Arena, type ArenaProps } from "./arena/Arena";
import { CombatUI } from "./CombatUI";
import { EndScreen } from "./EndScreen";

interface CombatScreenProps extends Pick<
  ArenaProps,
  "game" | "zone" | "farScheme" | "farHostile" | "farPhase" | "Picture"
> {
  lesson?: ReactNode;
  menuItem?: ReactNode;
  /** The end screen, for a duel that has one. */
  children?: ReactNode;
}

/** A duel that fills the window: the arena, with the HUD over it. */
export function CombatScreen({
  game,
  lesson,
  menuItem,
  children,
  ...arena
}: CombatScreenProps): ReactElement {
  const nearArea = useRef<HTMLDivElement>(null);
  const farArea = useRef<HTMLDivElement>(null);
  const [zoomed, setZoomed] = useState(false);
  return (
    <GameFrame game={game} title="Card Combat" className={arena.Picture && "bg-transparent bg-none"}>
      <Arena {...arena} {...{ game, zoomed, nearArea, farArea }} />
      <CombatUI
        {...{ game, nearArea, farArea, lesson, menuItem }}
        farHostile={arena.farHostile}
        onZoom={setZoomed}
      />
      {children}
    </GameFrame>
  );
}

export const combatScreen: GameScreen<CombatTypes> = {
  rules: combatRules,
  presenter: combatPresenter,
  render: (game, end) => <CombatScreen game={game}>{end && <EndScreen game={game} {...end} />}</CombatScreen>,
};
