import { BufferAttribute, BufferGeometry, Triangle, Vector3 } from "three";

/** In radians: how far the eye may move round a model before its faces are chosen again. */
const LEEWAY = 0.08;
/** Faces are put in order of distance this coarsely. */
const DEPTH_STEPS = 24;

/**
 * A model's geometry with only the faces that look toward the eye, nearest first. The picture is the same, but a
 * software renderer would shade the vertices of the others before dropping them, and paint over what it has drawn.
 */
export class FacingGeometry extends BufferGeometry {
  private readonly all: ArrayLike<number>;
  private readonly chosen: BufferAttribute;
  private readonly eye = new Vector3(Infinity, 0, 0);

  constructor(
    whole: BufferGeometry,
    private readonly radius: number,
  ) {
    super();
    // Its own buffers on the GPU, since disposing of a geometry frees those of all its attributes.
    for (const [name, { array, itemSize }] of Object.entries(whole.attributes))
      this.setAttribute(name, new BufferAttribute(array, itemSize));
    this.all = whole.index?.array ?? [];
    this.chosen = new BufferAttribute(Uint32Array.from(this.all), 1);
    this.setIndex(this.chosen);
  }

  /** `eye` is in the model's own units. */
  turnTo(eye: Vector3): void {
    const distance = eye.length();
    const leeway = LEEWAY * distance;
    if (eye.distanceTo(this.eye) < leeway) return;
    this.eye.copy(eye);

    const { all, radius } = this;
    const position = this.getAttribute("position");
    const steps = Array.from({ length: DEPTH_STEPS }, (): number[] => []);
    const [face, toEye, facing] = [new Triangle(), new Vector3(), new Vector3()];
    for (let first = 0; first < all.length; first += 3) {
      face.setFromAttributeAndIndices(position, all[first] ?? 0, all[first + 1] ?? 0, all[first + 2] ?? 0);
      if (toEye.subVectors(eye, face.a).dot(face.getNormal(facing)) < -leeway) continue;
      const depth = Math.floor(((toEye.length() - distance + radius) / (2 * radius)) * DEPTH_STEPS);
      steps[Math.min(Math.max(depth, 0), DEPTH_STEPS - 1)]?.push(first);
    }

    const { array } = this.chosen;
    let count = 0;
    for (const step of steps)
      for (const first of step)
        for (let corner = 0; corner < 3; corner++) array[count++] = all[first + corner] ?? 0;
    this.setDrawRange(0, count);
    this.chosen.needsUpdate = true;
  }
}
