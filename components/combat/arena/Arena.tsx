"use client";

import {
  type ComponentType,
  type ReactElement,
  type RefObject,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useStore } from "zustand";
import type { Rect } from "@/components/space/framing";
import type { ZoneId } from "@/components/space/pictures";
import { With3d } from "@/components/space/With3d";
import { onDemand } from "@/components/ui/on-demand";
import { duelTension } from "@/lib/audio/combat/tension";
import { otherSeat } from "@/lib/engine/combat/ship-state";
import type { Skill } from "@/lib/engine/core/record";
import { useMusic } from "@/lib/stores/music";
import { useReducedMotion } from "@/lib/stores/settings";
import { isBoss, type Phase, phaseShown } from "@/lib/visuals/bosses";
import type { Duel } from "../hud/duel-context";
import { Arena2d } from "./Arena2d";
import { FloatingNumbers } from "./FloatingNumbers";
import type { ArenaLayout } from "./layout";
import type { SceneProps } from "./scene-props";
import { SourceTag } from "./SourceTag";

const ArenaCanvas = onDemand(async () => (await import("../CombatArena")).ArenaCanvas);

export interface ArenaProps extends Pick<SceneProps, "farScheme" | "farHostile" | "zoomed"> {
  game: Duel;
  /** The phase that a boss has reached, in rules that give it one. */
  farPhase?: Phase;
  /** By default, the zone that suits the opponent. */
  zone?: ZoneId;
  /** Draws the ships and the sky, for a page that has a canvas of its own. */
  Picture?: ComponentType<SceneProps>;
  /** Empty elements in the page's layout. Each ship is fitted inside its own. */
  nearArea: ElementRef;
  farArea: ElementRef;
}

/** Harder opponents are met in harsher space. */
const ZONES: Record<Skill, ZoneId> = { easy: "haven", normal: "belt", hard: "ember" };

/** The picture behind the HUD, with the numbers that float over it. */
export function Arena(props: ArenaProps): ReactElement {
  const { game, nearArea, farArea, farPhase, Picture = OwnPicture, ...rest } = props;
  const box = useRef<HTMLDivElement>(null);
  const layout = useArenaLayout(box, nearArea, farArea, isBoss(props.farHostile));
  const view = useStore(game, (state) => state.view);
  const cue = useStore(game, (state) => state.cue);
  const skill = useStore(game, ({ players }) => players.find((player) => player.skill)?.skill);
  const zone = props.zone ?? (skill ? ZONES[skill] : "rift");
  useMusic(zone, duelTension(view, isBoss(props.farHostile)));
  const reducedMotion = useReducedMotion();
  const nearSeat = view.viewer ?? 0;
  const id = props.farHostile;
  const phase = phaseShown(view, otherSeat(nearSeat), farPhase);
  // It enters with the first draw, when nothing covers the arena any more.
  const awaited = useStore(game, ({ log }) => !log.some(({ type }) => type === "draw")) && !reducedMotion;
  const boss = useMemo(() => (isBoss(id) ? { id, phase, awaited } : undefined), [id, phase, awaited]);
  const scene = layout && { ...rest, view, cue, nearSeat, boss, zone, layout, reducedMotion };
  return (
    <div ref={box} aria-hidden className="pointer-events-none absolute inset-0 overflow-clip">
      {scene && <Picture {...scene} />}
      {scene && <SourceTag {...scene} />}
      {scene && <FloatingNumbers {...scene} />}
    </div>
  );
}

/** 3D where that works, and 2D where it is off, missing, lost or still loading. */
function OwnPicture(scene: SceneProps): ReactElement {
  const flat = <Arena2d {...scene} />;
  return (
    <With3d fallback={flat} loading={flat}>
      {(canvas) => <ArenaCanvas {...scene} {...canvas} />}
    </With3d>
  );
}

type ElementRef = RefObject<HTMLElement | null>;

function shareOf(stage: DOMRect, element: HTMLElement): Rect {
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    left: (left - stage.left) / stage.width,
    top: (top - stage.top) / stage.height,
    width: width / stage.width,
    height: height / stage.height,
  };
}

/** Measures where the page's layout puts the two ship areas. Null until all three elements have a size. */
function useArenaLayout(
  stageRef: ElementRef,
  nearRef: ElementRef,
  farRef: ElementRef,
  looming: boolean,
): ArenaLayout | null {
  const [layout, setLayout] = useState<ArenaLayout | null>(null);
  useEffect(() => {
    const [stage, near, far] = [stageRef.current, nearRef.current, farRef.current];
    if (!stage || !near || !far) return;
    const elements = [stage, near, far];
    const observer = new ResizeObserver(() => {
      if (elements.some(({ offsetWidth, offsetHeight }) => offsetWidth * offsetHeight === 0)) return;
      const box = stage.getBoundingClientRect();
      setLayout({
        areas: { near: shareOf(box, near), far: shareOf(box, far) },
        aspect: box.width / box.height,
        looming,
      });
    });
    for (const element of elements) observer.observe(element);
    return () => observer.disconnect();
  }, [stageRef, nearRef, farRef, looming]);
  return layout;
}
