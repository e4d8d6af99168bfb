"use client";

import { type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useStore } from "zustand";
import { FloatingNumbers } from "@/components/combat/arena/FloatingNumbers";
import { type ElementRef, useFrameShape } from "@/components/combat/arena/use-frame-shape";
import { CombatUI } from "@/components/combat/CombatUI";
import type { Duel } from "@/components/combat/hud/duel-context";
import { GameFrame } from "@/components/game/GameFrame";
import type { Hostile } from "@/lib/flight/hostiles";
import { useReducedMotion } from "@/lib/stores/settings";
import { useDuelStage } from "./duel-stage";
import { schemeOf } from "./pictures";
import { useVoyage, useVoyageState } from "./voyage-context";

interface SectorDuelProps {
  game: Duel;
  /** The opponent, if it is one of the sector's own. */
  hostile?: Hostile;
  /** The end screen. */
  children?: ReactNode;
}

/** A duel in the sector's own canvas. Flight waits for as long as this is mounted. */
export function SectorDuel({ game, hostile, children }: SectorDuelProps): ReactElement {
  const voyage = useVoyage();
  const nearBerth = useRef<HTMLDivElement>(null);
  const farBerth = useRef<HTMLDivElement>(null);
  const [zoomed, setZoomed] = useState(false);
  useLayoutEffect(() => voyage.standAside(), [voyage]);
  return (
    <GameFrame game={game} title="Card Combat" className="bg-transparent bg-none">
      <Stage {...{ game, hostile, zoomed, nearBerth, farBerth }} />
      <CombatUI {...{ game, nearBerth, farBerth }} onZoom={setZoomed} />
      {children}
    </GameFrame>
  );
}

interface StageProps extends Omit<SectorDuelProps, "children"> {
  zoomed: boolean;
  nearBerth: ElementRef;
  farBerth: ElementRef;
}

function Stage({ game, hostile, zoomed, nearBerth, farBerth }: StageProps): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const frame = useFrameShape(stage, nearBerth, farBerth);
  const view = useStore(game, (state) => state.view);
  const cue = useStore(game, (state) => state.cue);
  const zone = useVoyageState(({ readout }) => hostile?.zone ?? readout.zone);
  const reducedMotion = useReducedMotion();
  const farScheme = useMemo(() => hostile && schemeOf(hostile), [hostile]);
  const scene = frame && {
    view,
    cue,
    nearSeat: view.viewer ?? 0,
    zone,
    zoomed,
    frame,
    reducedMotion,
    farScheme,
  };
  useLayoutEffect(() => useDuelStage.setState({ scene }));
  useLayoutEffect(() => () => useDuelStage.setState({ scene: null }), []);
  return (
    <div ref={stage} aria-hidden className="pointer-events-none absolute inset-0 overflow-clip">
      {scene && <FloatingNumbers {...scene} />}
    </div>
  );
}
