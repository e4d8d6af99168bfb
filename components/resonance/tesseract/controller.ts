import type { CardId } from "@/lib/engine/resonance/cards";
import { TURN } from "@/lib/faces/svg";
import { paintLabels } from "./labels";
import { type CardLayout, cardNear, layOut, type Size } from "./layout";
import { type Highlights, paint } from "./paint";
import { HOME_POSE, MAX_PITCH, type Pose } from "./projection";
import { clearedContext } from "./shapes";

/** Radians a millisecond. */
const SPIN = { turn: 0.00042, yaw: 0.00009 };
const SWING_RADIANS = 0.9;
const LONGEST_STEP_MS = 100;

/** Holds the pose and keeps a canvas painted, outside React. It draws only after a change, and never off screen. */
export class TesseractController {
  pose = HOME_POSE;
  highlights: Highlights | null = null;
  /** Whether a 3D scene should look closely at the selected card. */
  zoomed = false;
  private layout: CardLayout | null = null;
  private size: Size = { width: 0, height: 0 };
  private onScreen = true;
  private spinning = false;
  private swung = { from: 0, durationMs: 0 };
  private frame = 0;
  private lastTime = 0;
  private draw3d: (() => void) | null = null;

  private readonly resizes = new ResizeObserver(() => {
    this.size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    this.invalidate();
  });
  private readonly intersections = new IntersectionObserver((entries) => {
    this.onScreen = entries.at(-1)?.isIntersecting ?? true;
    this.invalidate();
  });

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly listeners: { onTurn(turn: number): void; on3d(attached: boolean): void },
  ) {
    this.resizes.observe(canvas);
    this.intersections.observe(canvas);
    document.fonts.addEventListener("loadingdone", this.invalidate);
  }

  show(highlights: Highlights): void {
    this.highlights = highlights;
    this.invalidate();
  }

  setPose(change: Partial<Pose>): void {
    const { yaw, pitch, turn } = { ...this.pose, ...change };
    this.pose = {
      yaw,
      pitch: Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch)),
      turn: turn < 0 || turn > TURN ? turn - TURN * Math.floor(turn / TURN) : turn,
    };
    this.listeners.onTurn(this.pose.turn);
    this.invalidate();
  }

  /** Adds to the pose's angles. */
  nudge({ yaw = 0, pitch = 0, turn = 0 }: Partial<Pose>): void {
    const { pose } = this;
    this.setPose({ yaw: pose.yaw + yaw, pitch: pose.pitch + pitch, turn: pose.turn + turn });
  }

  spin(on: boolean): void {
    this.spinning = on;
    this.invalidate();
  }

  zoom(on: boolean): void {
    this.zoomed = on;
    this.invalidate();
  }

  /** Swings out through the fourth dimension and back, leaving the pose as it was. */
  swing(durationMs: number): void {
    this.swung = { from: performance.now(), durationMs };
    this.invalidate();
  }

  /** Leaves the picture to a 3D scene behind the canvas, or takes it back for null. */
  set3d(draw: (() => void) | null): void {
    this.draw3d = draw;
    this.listeners.on3d(draw !== null);
    this.invalidate();
  }

  /** Takes where the 3D scene has drawn the cards, to label and pick them there. */
  showLayout(layout: CardLayout): void {
    this.layout = layout;
    const ctx = clearedContext(this.canvas, this.size);
    if (ctx) paintLabels(ctx, layout, [], getComputedStyle(this.canvas).fontFamily);
  }

  cardAt(clientX: number, clientY: number): CardId | null {
    if (!this.highlights || !this.layout) return null;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const candidates = [...this.highlights.available, ...this.highlights.selected];
    return cardNear(this.layout, clientX - left - width / 2, clientY - top - height / 2, candidates);
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.onScreen = false;
    this.resizes.disconnect();
    this.intersections.disconnect();
    document.fonts.removeEventListener("loadingdone", this.invalidate);
  }

  private readonly invalidate = (): void => {
    if (this.frame === 0 && this.onScreen) this.frame = requestAnimationFrame((time) => this.draw(time));
  };

  private draw(time: number): void {
    this.frame = 0;
    const step = Math.min(LONGEST_STEP_MS, time - this.lastTime);
    this.lastTime = time;
    if (this.spinning) this.nudge({ turn: SPIN.turn * step, yaw: SPIN.yaw * step });
    if (this.draw3d) return this.draw3d();
    const progress = Math.max(0, time - this.swung.from) / this.swung.durationMs;
    const swing = progress < 1 ? SWING_RADIANS * Math.sin(Math.PI * progress) ** 2 : 0;
    if (progress < 1) this.invalidate();
    const ctx = clearedContext(this.canvas, this.size);
    if (!ctx || !this.highlights) return;
    const layout = layOut({ ...this.pose, turn: this.pose.turn + swing }, this.size);
    this.layout = layout;
    paint(ctx, layout, this.highlights, getComputedStyle(this.canvas).fontFamily);
  }
}
