import { PerspectiveCamera, WebGLRenderer } from "three";
import { DuelScene } from "@/components/combat/arena/duel-scene";
import { type CanvasQuality, pixelRatioFor, PROFILES, rendererName } from "@/components/space/quality";
import type { CardId } from "@/lib/engine/combat/cards";
import { at } from "@/lib/engine/core/list";
import { combatPace } from "@/lib/stores/combat/pace";
import { stagedTurn, WIDE_LAYOUT } from "../../lib/staged-turn";
import { frameRate, pause } from "../frame-rate";

export interface ArenaFigures {
  device: string | null;
  /** The most in any one frame. */
  drawCalls: number;
  triangles: number;
  /** Frames per second. */
  emptyCanvas: number;
  atRest: number;
  busiestTurn: number;
}

declare global {
  interface Window {
    measureArena(quality: CanvasQuality): Promise<ArenaFigures>;
  }
}

const SAMPLE_MS = 3000;

const ESCORTS: CardId[] = ["star-citadel", "carrier-wing", "sentry-turret"];
const SYSTEMS: CardId[] = ["dyson-ring", "corona-engine", "hive-foundry"];
const BATTERED = {
  hull: 16,
  barrier: 8,
  deployments: ESCORTS.map((card, slot) => ({ id: slot, card, slot, turnsLeft: 3 })),
  systems: SYSTEMS.map((card, slot) => ({ id: ESCORTS.length + slot, card, slot })),
};

/** More than a real turn can pay for: two burning ships with full escorts and systems, five large effects and a kill. */
const TURN = stagedTurn({
  cards: ["engine-boost", "heavy-barrage", "guided-missile", "void-cannon", "nova-launcher"],
  ships: [
    { ...BATTERED, ship: "tank" },
    { ...BATTERED, ship: "cruiser", shield: 70 },
  ],
});

async function playTurn(scene: DuelScene): Promise<void> {
  for (const [key, { event, after }] of TURN.entries()) {
    const pace = combatPace(event);
    scene.play({ key, event, ...pace }, performance.now());
    await pause(pace.leadMs);
    scene.show(after, 0, WIDE_LAYOUT);
    await pause(pace.holdMs);
  }
}

window.measureArena = async (quality) => {
  const { antialias, density } = PROFILES[quality];
  const renderer = new WebGLRenderer({ antialias });
  renderer.setPixelRatio(pixelRatioFor(quality, innerWidth * innerHeight, devicePixelRatio));
  renderer.setSize(innerWidth, innerHeight);
  document.body.replaceChildren(renderer.domElement);
  const emptyCanvas = await frameRate(() => renderer.clear(), pause(SAMPLE_MS));

  const scene = new DuelScene(renderer);
  const camera = new PerspectiveCamera();
  const most = { drawCalls: 0, triangles: 0 };
  const draw = (): void => {
    scene.update(camera, performance.now());
    renderer.render(scene, camera);
    most.drawCalls = Math.max(most.drawCalls, renderer.info.render.calls);
    most.triangles = Math.max(most.triangles, renderer.info.render.triangles);
  };
  await new Promise<void>((resolve) => scene.enter("belt", "wide", resolve));
  scene.setOptions({ zoomed: false, reducedMotion: false, density });
  scene.show(at(TURN, 0).before, 0, WIDE_LAYOUT);
  // Shaders compile during the first frames, which are not counted.
  await frameRate(draw, pause(SAMPLE_MS));
  const atRest = await frameRate(draw, pause(SAMPLE_MS));
  const busiestTurn = await frameRate(draw, playTurn(scene));
  scene.dispose();
  return { device: rendererName(), ...most, emptyCanvas, atRest, busiestTurn };
};
