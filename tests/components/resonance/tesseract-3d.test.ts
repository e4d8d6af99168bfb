import fc from "fast-check";
import { PerspectiveCamera } from "three";
import { describe, expect, it } from "vitest";
import { cardNear } from "@/components/resonance/tesseract/layout";
import type { Highlights } from "@/components/resonance/tesseract/paint";
import { HOME_POSE, type Pose } from "@/components/resonance/tesseract/projection";
import { TesseractScene } from "@/components/resonance/tesseract-3d/scene";
import { CARD_IDS, cardOf } from "@/lib/engine/resonance/cards";

const PHONE = { width: 343, height: 390 };
const DESKTOP = { width: 912, height: 540 };
const ALL: Highlights = { selected: ["QH"], available: CARD_IDS, hovered: null, scoring: "standard" };
const scene = new TesseractScene();

function layOut({ size = PHONE, pose = HOME_POSE, highlights = ALL, zoomed = false }) {
  const camera = new PerspectiveCamera(50, size.width / size.height);
  scene.advance(highlights, zoomed, Infinity);
  scene.aim(camera, pose, size);
  return scene.draw(camera, pose.turn, size);
}

describe("the 3D tesseract", () => {
  it.each([PHONE, DESKTOP])("keeps every card in a view of %o in every pose", (size) => {
    const angle = (most: number) => fc.double({ min: -most, max: most, noNaN: true });
    const inView = (pose: Pose) =>
      layOut({ size, pose }).markers.every(
        ({ x, y }) => Math.abs(x) < size.width / 2 && Math.abs(y) < size.height / 2,
      );
    fc.assert(fc.property(fc.record({ yaw: angle(7), pitch: angle(1.4), turn: angle(7) }), inView), {
      seed: 52,
      numRuns: 60,
    });
  });

  it("lets each of the 52 be picked on a phone", () => {
    const layout = layOut({});
    expect(layout.markers.map(({ x, y }) => cardNear(layout, x, y, CARD_IDS))).toEqual(CARD_IDS);
  });

  it("shows only the faces that pass the filter", () => {
    const { markers } = layOut({ highlights: { ...ALL, available: ["JH", "QH"] } });
    expect(markers.filter(({ radius }) => radius > 0).map(({ card }) => card.id)).toEqual(["JH", "QH"]);
  });

  it("zooms in on the picked card", () => {
    const queen = (zoomed: boolean) => layOut({ zoomed }).markers[cardOf("QH").index]!;
    expect(queen(true)).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(0) });
    expect(queen(true).radius).toBeGreaterThan(queen(false).radius * 1.5);
  });

  it("comes to rest after a pick, and at once under reduced motion", () => {
    scene.advance({ ...ALL, selected: ["2C"] }, false, 1 / 60);
    expect(scene.moving).toBe(true);
    for (let frame = 0; frame < 180; frame++) scene.advance({ ...ALL, selected: ["2C"] }, false, 1 / 60);
    expect(scene.moving).toBe(false);
    scene.advance(ALL, true, Infinity);
    expect(scene.moving).toBe(false);
  });
});
