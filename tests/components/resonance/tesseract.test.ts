import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cardNear, layOut } from "@/components/resonance/tesseract/layout";
import {
  CORNERS,
  EDGES,
  HOME_POSE,
  inHypercube,
  project,
  SQUARES,
} from "@/components/resonance/tesseract/projection";
import { CARD_IDS, cardOf, CARDS } from "@/lib/engine/resonance/cards";
import { distance, distanceBetween } from "@/lib/engine/resonance/coupling";

const PANEL = { width: 240, height: 216 };
const angle = fc.double({ min: -7, max: 7, noNaN: true });

describe("the hypercube", () => {
  it("has 16 corners, 32 edges of one length and 24 squares", () => {
    expect([CORNERS.length, EDGES.length, SQUARES.length]).toEqual([16, 32, 24]);
    expect(new Set(EDGES.map(([from, to]) => distanceBetween(CORNERS[from]!, CORNERS[to]!)))).toEqual(
      new Set([2]),
    );
  });

  it("keeps the distance of every two cards in proportion", () => {
    for (const first of CARDS) {
      for (const second of CARDS) {
        const drawn = distanceBetween(inHypercube(first.position), inHypercube(second.position));
        expect(drawn).toBeCloseTo(2 * distance(first.id, second.id));
      }
    }
  });

  it("has each Ace and King on a corner", () => {
    for (const card of CARDS.filter(({ rank }) => rank === "A" || rank === "K"))
      expect(CORNERS).toContainEqual(inHypercube(card.position));
  });

  it("swaps the inner and outer cube in half a turn through the fourth dimension", () => {
    const zooms = (turn: number) => [1, -1].map((w) => project([0, 0, 0, w], { ...HOME_POSE, turn }).zoom);
    const [outer, inner] = zooms(0);
    expect(outer).toBeGreaterThan(inner!);
    expect(zooms(Math.PI)).toEqual([expect.closeTo(inner!), expect.closeTo(outer!)]);
  });
});

describe("its layout", () => {
  it("stays on the canvas in every pose", () => {
    fc.assert(
      fc.property(fc.record({ yaw: angle, pitch: angle, turn: angle }), (pose) => {
        const { corners, markers } = layOut(pose, PANEL);
        return [...corners, ...markers].every(
          ({ x, y }) => Math.abs(x) < PANEL.width / 2 && Math.abs(y) < PANEL.height / 2,
        );
      }),
      { seed: 52 },
    );
  });

  it("lets each of the 52 be picked in a small panel, the four 7s included", () => {
    const layout = layOut(HOME_POSE, PANEL);
    expect(layout.markers.map(({ x, y }) => cardNear(layout, x, y, CARD_IDS))).toEqual(CARD_IDS);
  });

  it("picks only what is offered and within reach", () => {
    const layout = layOut(HOME_POSE, PANEL);
    const { x, y } = layout.markers[cardOf("3H").index]!;
    expect(cardNear(layout, x, y, ["4H", "KS"])).toBe("4H");
    expect(cardNear(layout, x, y, ["KS"])).toBeNull();
  });
});
