import { expect, test } from "vitest";
import { cornersOf, MAP_POSE, markerOf, shapeFrom } from "@/components/resonance/ascent/map/geometry";
import { CELL_IDS, touches } from "@/lib/engine/resonance/ascent/cells";

const pose = MAP_POSE;

test.each(CELL_IDS)("from %s, the markers stand apart and within the map", (centre) => {
  const markers = CELL_IDS.map((cell) => markerOf(cell, { centre, pose }));
  for (const [index, { x, y }] of markers.entries()) {
    expect(Math.max(Math.abs(x - 50), Math.abs(y - 50))).toBeLessThan(44);
    for (const other of markers.slice(index + 1))
      expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(20);
  }
});

test.each(CELL_IDS)("%s shares a square with each cell but its opposite", (centre) => {
  const own = cornersOf(centre, { centre, pose });
  for (const cell of CELL_IDS.filter((other) => other !== centre)) {
    const shared = cornersOf(cell, { centre, pose }).filter((corner) => own.includes(corner));
    expect(shared).toHaveLength(touches(centre, cell) ? 4 : 0);
  }
});

test.each(CELL_IDS)("a journey from %s makes the next cell the inner cube", (centre) => {
  const innermost = Math.min(...shapeFrom({ centre, pose }).map((corner) => corner[3]));
  for (const cell of CELL_IDS.filter((other) => touches(centre, other))) {
    const arrived = { centre, pose, travel: { cell, progress: 1 } };
    expect(markerOf(cell, arrived)).toEqual({ x: expect.closeTo(50), y: expect.closeTo(50) });
    for (const corner of cornersOf(cell, arrived))
      expect(shapeFrom(arrived)[corner]![3]).toBeCloseTo(innermost);
  }
});
