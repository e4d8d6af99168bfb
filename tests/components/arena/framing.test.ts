import { Object3D, PerspectiveCamera } from "three";
import { describe, expect, it } from "vitest";
import { CameraRig } from "@/components/combat/arena/camera-rig";
import { POSES } from "@/components/combat/arena/duel-scene";
import { escortRect, mountRect, shipRect, SIDES } from "@/components/combat/arena/layout";
import { fitInto, type Rect, screenBounds, spotAt } from "@/components/space/framing";
import { modelOf } from "@/components/space/models/catalogue";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { range } from "@/lib/engine/core/list";
import { WIDE_LAYOUT } from "@/scripts/lib/staged-turn";

/** How far `inner` sticks out of `outer`, in shares of the screen. */
function overhang(inner: Rect, outer: Rect): number {
  return Math.max(
    outer.left - inner.left,
    outer.top - inner.top,
    inner.left + inner.width - outer.left - outer.width,
    inner.top + inner.height - outer.top - outer.height,
  );
}

describe("a ship area", () => {
  it.each(SIDES)("on the %s side holds its ship, three escorts and three systems", (side) => {
    const places = [
      shipRect(WIDE_LAYOUT, side),
      ...range(3).flatMap((slot) => [
        escortRect(WIDE_LAYOUT, side, slot),
        mountRect(WIDE_LAYOUT, side, slot),
      ]),
    ];
    for (const place of places) expect(overhang(place, WIDE_LAYOUT.areas[side])).toBeLessThan(1e-9);
  });

  it.each(SHIP_IDS)("is filled and not overflowed by a %s, in landscape and portrait", (ship) => {
    for (const [shape, aspect] of [
      ["wide", 16 / 9],
      ["tall", 390 / 844],
    ] as const) {
      for (const side of SIDES) {
        const [subject, camera, rect] = [
          new Object3D(),
          new PerspectiveCamera(34, aspect),
          shipRect(WIDE_LAYOUT, side),
        ];
        fitInto(subject, modelOf(ship), camera, { rect, depth: 24, pose: POSES[shape][side] });
        expect(Math.abs(overhang(screenBounds(subject, modelOf(ship), camera), rect))).toBeLessThan(0.005);
      }
    }
  });
});

describe("the camera", () => {
  /** Where the two ships appear, from −1 to 1 across, once it has settled. */
  function settled(direct: (rig: CameraRig) => void): { near: number; far: number } {
    const [rig, camera] = [new CameraRig(), new PerspectiveCamera()];
    rig.rest.aspect = WIDE_LAYOUT.aspect;
    const [near, far] = [spotAt(rig.rest, 0.28, 0.52, 24), spotAt(rig.rest, 0.74, 0.34, 42)];
    direct(rig);
    rig.aim(camera, [near, far], 0, 10);
    camera.updateMatrixWorld();
    return { near: near.project(camera).x, far: far.project(camera).x };
  }
  const rest = settled((rig) => rig.release(false));
  const zoomed = settled((rig) => rig.release(true));

  it("turns to the target of a shot", () => {
    expect(Math.abs(settled((rig) => rig.follow(1)).far)).toBeLessThan(Math.abs(rest.far));
  });

  it("turns to the near ship under fire", () => {
    expect(Math.abs(settled((rig) => rig.face(1)).near)).toBeLessThan(Math.abs(rest.near));
  });

  it("pulls back for a zoomed card, and stays there through a shot", () => {
    expect(zoomed.far - zoomed.near).toBeLessThan(rest.far - rest.near);
    const interrupted = settled((rig) => {
      rig.release(true);
      rig.follow(1);
    });
    expect(interrupted).toEqual(zoomed);
  });
});
