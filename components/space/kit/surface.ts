import { type BufferGeometry, Matrix4, type Vector3 } from "three";
import { at } from "@/lib/engine/core/list";
import { geometryOf } from "../materials";
import type { Finish } from "./finish";
import { bakeOcclusion } from "./occlusion";
import { centreOf, cornerAfter, inset, lifted, normalOf, type Quad, sizeOf } from "./quad";

/** Ship units covered by one tile of the wear texture. */
const WEAR_TILE = 5;
const NO_SEAMS = [1, 1, 1, 1];
/** Faces within one cell of this size fly off together when the craft breaks up. */
const SHARD_SIZE = 2.3;

/** Collects flat faces into one geometry, so that a whole craft is one draw call. */
export class Surface {
  /** Every face is added once for each of these. */
  copies = [new Matrix4()];
  private readonly index: number[] = [];
  private readonly columns = {
    position: [] as number[],
    normal: [] as number[],
    color: [] as number[],
    uv: [] as number[],
    /** Distance to each of the panel's four edges, from which the shader draws seams. */
    edge: [] as number[],
    /** Gloss, emission, and whether livery lands here. */
    finish: [] as number[],
    shard: [] as number[],
  };

  face(outline: readonly Vector3[], finish: Finish, tone = 1): void {
    const { position, normal, color, uv, edge, shard } = this.columns;
    const seams = finish.panelled && outline.length === 4 ? edgeDistances(outline) : null;
    for (const copy of this.copies) {
      const corners = outline.map((corner) => corner.clone().applyMatrix4(copy));
      const mirrored = copy.determinant() < 0;
      const facing = normalOf(corners).multiplyScalar(mirrored ? -1 : 1);
      const piece = shardOf(centreOf(corners));
      const first = position.length / 3;
      for (let next = first + 1; next < first + corners.length - 1; next++) {
        this.index.push(first, mirrored ? next + 1 : next, mirrored ? next : next + 1);
      }
      corners.forEach((corner, index) => {
        position.push(corner.x, corner.y, corner.z);
        normal.push(facing.x, facing.y, facing.z);
        color.push(finish.color.r * tone, finish.color.g * tone, finish.color.b * tone);
        uv.push(...wearCoordinates(corner, facing));
        edge.push(...(seams ? at(seams, index) : NO_SEAMS));
        this.columns.finish.push(finish.gloss, finish.emit, Number(finish.takesLivery));
        shard.push(piece.x, piece.y, piece.z);
      });
    }
  }

  /** Raises a quad into a bevelled slab and returns its top. */
  slab(quad: Quad, rise: number, bevel: number, finish: Finish, tone = 1): Quad {
    const { width, height } = sizeOf(quad);
    const top = lifted(inset(quad, Math.min(0.3, bevel / width), Math.min(0.3, bevel / height)), rise);
    const seamless = { ...finish, panelled: false };
    quad.forEach((corner, side) => {
      const wall = [corner, cornerAfter(quad, side), cornerAfter(top, side), at(top, side)];
      this.face(wall, seamless, tone * 1.25);
    });
    this.face(top, seamless, tone);
    return top;
  }

  decal(quad: Quad, finish: Finish, lift = 0.012): void {
    this.face(lifted(quad, lift), { ...finish, panelled: false });
  }

  toGeometry(): BufferGeometry {
    const { position, normal } = this.columns;
    const columns = { ...this.columns, openness: bakeOcclusion(position, normal, this.index) };
    return geometryOf(columns, this.index);
  }
}

function edgeDistances(outline: readonly Vector3[]): number[][] {
  const facing = normalOf(outline);
  const inward = outline.map((corner, side) =>
    cornerAfter(outline, side).clone().sub(corner).cross(facing).normalize(),
  );
  return outline.map((corner) =>
    inward.map((across, side) => Math.abs(across.dot(corner.clone().sub(at(outline, side))))),
  );
}

/** Projects along the axis that the face looks down most. */
function wearCoordinates({ x, y, z }: Vector3, facing: Vector3): number[] {
  const [sideways, upward, forward] = [Math.abs(facing.x), Math.abs(facing.y), Math.abs(facing.z)];
  if (upward >= sideways && upward >= forward) return [x / WEAR_TILE, z / WEAR_TILE];
  return sideways >= forward ? [y / WEAR_TILE, z / WEAR_TILE] : [x / WEAR_TILE, y / WEAR_TILE];
}

/** The centre of a face's shard. The grid is sheared, so that the breaks run askew. */
function shardOf(point: Vector3): Vector3 {
  const column = Math.round((point.x + point.z * 0.15) / SHARD_SIZE);
  const row = Math.round((point.z + point.x * 0.3 + point.y * 0.4) / SHARD_SIZE);
  return point.set(column, 0, row).multiplyScalar(SHARD_SIZE);
}
