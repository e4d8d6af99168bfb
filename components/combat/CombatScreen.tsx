"use client";

import { useRef, useState, type ReactElement, type ReactNode, type RefObject } from "react";
import { useStore } from "zustand";
import { GameFrame } from "@/components/game/GameFrame";
import type { ZoneId } from "@/components/space/pictures";
import type { Skill } from "@/lib/engine/core/record";
import { ArenaStage } from "./arena/ArenaStage";
import { CombatUI } from "./CombatUI";
import type { Duel } from "./hud/duel-context";

/** Harder opponents are met in harsher space. */
const ZONES: Record<Skill, ZoneId> = { easy: "haven", normal: "belt", hard: "ember" };

interface CombatScreenProps {
  game: Duel;
  lesson?: ReactNode;
  /** The end screen, for a duel that has one. */
  children?: ReactNode;
}

/** A duel that fills the window: the arena, with the HUD over it. */
export function CombatScreen({ game, lesson, children }: CombatScreenProps): ReactElement {
  const nearBerth = useRef<HTMLDivElement>(null);
  const farBerth = useRef<HTMLDivElement>(null);
  const [zoomed, setZoomed] = useState(false);
  return (
    <GameFrame game={game} title="Card Combat">
      <Stage {...{ game, zoomed, nearBerth, farBerth }} />
      <CombatUI {...{ game, nearBerth, farBerth, lesson }} onZoom={setZoomed} />
      {children}
    </GameFrame>
  );
}

interface StageProps {
  game: Duel;
  zoomed: boolean;
  nearBerth: RefObject<HTMLDivElement | null>;
  farBerth: RefObject<HTMLDivElement | null>;
}

function Stage({ game, ...rest }: StageProps): ReactElement {
  const view = useStore(game, (state) => state.view);
  const cue = useStore(game, (state) => state.cue);
  const skill = useStore(game, ({ players }) => players.find((player) => player.skill)?.skill);
  return (
    <ArenaStage
      view={view}
      cue={cue}
      nearSeat={view.viewer ?? 0}
      zone={skill ? ZONES[skill] : "rift"}
      {...rest}
    />
  );
}
