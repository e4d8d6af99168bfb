import {
  BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
  Uint16BufferAttribute,
  type Vector3,
} from "three";

const ATTRIBUTES = { position: 3, shape: 3, tint: 4, grain: 3 };
const FLOATS_PER_VERTEX = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);

/** One cross-section of a strip, in view space. */
export interface Section {
  centre: Vector3;
  /** The unit direction across the strip, in the screen's plane. */
  acrossX: number;
  acrossY: number;
  radius: number;
  /** 0 along the strip's body; ±1 at the end of a rounded cap. */
  cap: number;
  color: Color;
  power: number;
  /** Where smoke reads its noise, along the strip and across it. */
  grain: number;
  lane: number;
  heat: number;
}

/**
 * A fixed pool of camera-facing strips, refilled every frame and drawn in one call. It is a plain buffer
 * rather than instances, because software renderers issue each instance as a draw of its own.
 */
export class Batch extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly vertices: InterleavedBuffer;
  private readonly indices: Uint16BufferAttribute;
  private sections = 0;
  private quads = 0;

  constructor(
    material: ShaderMaterial,
    private readonly capacity: number,
  ) {
    super(new BufferGeometry(), material);
    this.vertices = new InterleavedBuffer(
      new Float32Array(capacity * 2 * FLOATS_PER_VERTEX),
      FLOATS_PER_VERTEX,
    );
    this.indices = new Uint16BufferAttribute(capacity * 6, 1);
    this.vertices.setUsage(DynamicDrawUsage);
    this.geometry.setIndex(this.indices.setUsage(DynamicDrawUsage));
    let start = 0;
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.vertices, size, start));
      start += size;
    }
    this.frustumCulled = false;
  }

  empty(): void {
    this.sections = 0;
    this.quads = 0;
  }

  /** Adds a section, joined to the last one or starting a new strip. A full pool drops it. */
  push(section: Section, joined: boolean): void {
    if (this.sections === this.capacity) return;
    const first = this.sections++ * 2;
    this.write(first, section, -1);
    this.write(first + 1, section, 1);
    if (joined)
      this.indices.set([first - 2, first - 1, first, first - 1, first + 1, first], this.quads++ * 6);
  }

  upload(): void {
    this.visible = this.quads > 0;
    if (!this.visible) return;
    this.geometry.setDrawRange(0, this.quads * 6);
    this.vertices.addUpdateRange(0, this.sections * 2 * FLOATS_PER_VERTEX);
    this.indices.addUpdateRange(0, this.quads * 6);
    this.vertices.needsUpdate = true;
    this.indices.needsUpdate = true;
  }

  private write(vertex: number, section: Section, side: number): void {
    const { centre, acrossX, acrossY, radius, cap, color } = section;
    const floats = this.vertices.array;
    let next = vertex * FLOATS_PER_VERTEX;
    floats[next++] = centre.x + (acrossX * side + acrossY * cap) * radius;
    floats[next++] = centre.y + (acrossY * side - acrossX * cap) * radius;
    floats[next++] = centre.z;
    floats[next++] = cap * radius;
    floats[next++] = side * radius;
    floats[next++] = radius;
    floats[next++] = color.r;
    floats[next++] = color.g;
    floats[next++] = color.b;
    floats[next++] = section.power;
    floats[next++] = section.grain + cap * 0.2;
    floats[next++] = side * 0.2 + section.lane;
    floats[next] = section.heat;
  }
}
