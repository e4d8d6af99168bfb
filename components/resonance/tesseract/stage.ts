import type { CardId } from "@/lib/engine/resonance/cards";
import { cardNear, layOut, type Size } from "./layout";
import { paint, type Scene } from "./paint";
import { HOME_POSE, type Pose } from "./projection";

const FULL_TURN = 2 * Math.PI;
const MAX_PITCH = 1.4;
const MAX_PIXEL_RATIO = 2;
/** Radians a millisecond. */
const SPIN = { turn: 0.00042, yaw: 0.00009 };
const SWING_RADIANS = 0.9;
const LONGEST_STEP_MS = 100;

export interface Stage {
  show(scene: Scene): void;
  /** Adds to the pose's angles. */
  nudge(change: Partial<Pose>): void;
  /** Sets the pose's angles. */
  pose(change: Partial<Pose>): void;
  spin(on: boolean): void;
  /** Swings out through the fourth dimension and back, leaving the pose as it was. */
  swing(durationMs: number): void;
  cardAt(clientX: number, clientY: number): CardId | null;
  dispose(): void;
}

/** Keeps a canvas painted, outside React. It asks for a frame only after a change, and never while off screen. */
export function createStage(canvas: HTMLCanvasElement, onTurn: (turn: number) => void): Stage {
  let pose = HOME_POSE;
  let scene: Scene | null = null;
  let size: Size = { width: 0, height: 0 };
  let onScreen = true;
  let spinning = false;
  let swing = { from: 0, durationMs: 0 };
  let frame = 0;
  let lastTime = 0;

  function invalidate(): void {
    if (frame === 0 && onScreen) frame = requestAnimationFrame(draw);
  }

  function setPose(change: Partial<Pose>): void {
    const { yaw, pitch, turn } = { ...pose, ...change };
    pose = {
      yaw,
      pitch: Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch)),
      turn: turn < 0 || turn > FULL_TURN ? turn - FULL_TURN * Math.floor(turn / FULL_TURN) : turn,
    };
    onTurn(pose.turn);
    invalidate();
  }

  function nudge({ yaw = 0, pitch = 0, turn = 0 }: Partial<Pose>): void {
    setPose({ yaw: pose.yaw + yaw, pitch: pose.pitch + pitch, turn: pose.turn + turn });
  }

  function draw(time: number): void {
    frame = 0;
    const step = Math.min(LONGEST_STEP_MS, time - lastTime);
    lastTime = time;
    if (spinning) nudge({ turn: SPIN.turn * step, yaw: SPIN.yaw * step });
    const progress = Math.max(0, time - swing.from) / swing.durationMs;
    const swung = progress < 1 ? SWING_RADIANS * Math.sin(Math.PI * progress) ** 2 : 0;
    if (progress < 1) invalidate();
    const brush = size.width > 0 && size.height > 0 ? canvas.getContext("2d") : null;
    if (!brush || !scene) return;
    const ratio = Math.min(MAX_PIXEL_RATIO, window.devicePixelRatio);
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    brush.setTransform(ratio, 0, 0, ratio, width / 2, height / 2);
    brush.clearRect(-width, -height, 2 * width, 2 * height);
    paint(
      brush,
      layOut({ ...pose, turn: pose.turn + swung }, size),
      scene,
      getComputedStyle(canvas).fontFamily,
    );
  }

  const resizes = new ResizeObserver(() => {
    size = { width: canvas.clientWidth, height: canvas.clientHeight };
    invalidate();
  });
  const sightings = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? true;
    invalidate();
  });
  resizes.observe(canvas);
  sightings.observe(canvas);
  document.fonts.addEventListener("loadingdone", invalidate);

  return {
    show(next) {
      scene = next;
      invalidate();
    },
    nudge,
    pose: setPose,
    spin(on) {
      spinning = on;
      invalidate();
    },
    swing(durationMs) {
      swing = { from: performance.now(), durationMs };
      invalidate();
    },
    cardAt(clientX, clientY) {
      if (!scene) return null;
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const candidates = [...scene.available, ...scene.selected];
      return cardNear(layOut(pose, size), clientX - left - width / 2, clientY - top - height / 2, candidates);
    },
    dispose() {
      cancelAnimationFrame(frame);
      resizes.disconnect();
      sightings.disconnect();
      document.fonts.removeEventListener("loadingdone", invalidate);
    },
  };
}
