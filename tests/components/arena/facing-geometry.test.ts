import { Triangle, Vector3 } from "three";
import { expect, it } from "vitest";
import { FacingGeometry } from "@/components/space/craft/facing-geometry";
import { modelOf } from "@/components/space/models/catalogue";

it("keeps every face that the eye can see as it moves round a ship, and drops most of the others", () => {
  const { geometry, sphere } = modelOf("cruiser");
  const facing = new FacingGeometry(geometry, sphere.radius);
  const facesOf = (index: ArrayLike<number>, count: number) =>
    Array.from(
      { length: count / 3 },
      (_, n) => [index[3 * n]!, index[3 * n + 1]!, index[3 * n + 2]!] as const,
    );
  const all = facesOf(geometry.index!.array, geometry.index!.count);
  const position = geometry.getAttribute("position");

  for (let step = 0; step < 20; step++) {
    const eye = new Vector3().setFromSphericalCoords(40, 1 + step * 0.02, step * 0.025);
    facing.turnTo(eye);
    const kept = new Set(facesOf(facing.index!.array, facing.drawRange.count).map(String));
    const missing = all.filter((corners) => {
      const face = new Triangle().setFromAttributeAndIndices(position, ...corners);
      return face.isFrontFacing(face.a.clone().sub(eye)) && !kept.has(String(corners));
    });
    expect(missing).toEqual([]);
    expect(kept.size).toBeLessThan(all.length * 0.65);
  }
});
