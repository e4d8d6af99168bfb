"use client";

import { useEffect } from "react";
import type { DuelScene } from "./arena/duel-scene";
import type { SceneProps } from "./arena/scene-props";

interface CombatAnimationsProps extends Pick<SceneProps, "view" | "cue"> {
  scene: DuelScene;
}

/** Turns playback cues into shots, fields and blasts. Nothing waits for them: the playback keeps its own time. */
export function CombatAnimations({ scene, view, cue }: CombatAnimationsProps): null {
  // In this order, so that a view and a cue that arrive together land the old shot and not the new one.
  useEffect(() => scene.timeline.land(performance.now()), [scene, view]);
  useEffect(() => scene.play(cue, performance.now()), [scene, cue]);
  return null;
}
