import { Euler, Matrix4, type Vector3 } from "three";
import { at, range } from "@/lib/engine/core/list";
import { type Triple, TURN, vec } from "../maths";
import type { Finish, Palette } from "./finish";
import { addPanels } from "./panels";
import { centreOf, normalOf } from "./quad";
import { Surface } from "./surface";

/** Where a part's long axis crosses the XY plane. */
export type Axis = readonly [x: number, y: number];
type Section = readonly [z: number, halfWidth: number, halfHeight: number, rise?: number, shift?: number];
type Station = readonly [x: number, y: number, leadingZ: number, chord: number, thickness: number];
type Step = readonly [z: number, radius: number, bandAfter?: Finish];
type Caps = readonly [front: Finish | null, back: Finish | null];
/** One finish, or one for each band in turn; the last serves for any that remain. */
type Bands = Finish | Finish[];

interface HullStyle {
  deck: Bands;
  shoulder?: Bands;
  flank?: Bands;
  belly?: Bands;
  /** The flat deck's share of the width, and the upright flank's share of the height. */
  profile?: readonly [deck: number, flank: number];
  roll?: number;
  caps?: Caps;
}

interface WingStyle {
  main: Bands;
  edge?: Bands;
  flap?: Bands;
}

export interface Glow {
  at: Vector3;
  radius: number;
  /** The craft's own glow colour unless given. */
  color?: string;
}

/** Share of the chord, and of the thickness, at each corner of a wing's cross-section. */
const AEROFOIL = [0, 0.14, 0.76, 1, 0.76, 0.14].map((chord, corner) => ({
  chord,
  thickness: at([0, 0.5, 0.5, 0, -0.5, -0.5], corner),
}));

function finishOf(bands: Bands, band: number): Finish {
  return Array.isArray(bands) ? at(bands, Math.min(band, bands.length - 1)) : bands;
}

/** Hard-surface modelling by lofting. +Z is the nose and +Y is up. */
export class Kit {
  readonly surface = new Surface();
  readonly engines: Glow[] = [];
  readonly lamps: Glow[] = [];
  readonly muzzles: Vector3[] = [];

  constructor(readonly palette: Palette) {}

  /** Builds the same parts to port and to starboard. */
  mirror(build: () => void): void {
    this.repeat([new Matrix4(), new Matrix4().makeScale(-1, 1, 1)], build);
  }

  /** Builds the same parts at even angles round the long axis. */
  radial(count: number, startTurns: number, build: () => void): void {
    const turns = range(count).map((copy) => new Matrix4().makeRotationZ((startTurns + copy / count) * TURN));
    this.repeat(turns, build);
  }

  /** Builds parts whose long axis points up from `origin`. */
  upright(origin: Triple, build: () => void): void {
    this.repeat([new Matrix4().makeRotationX(-TURN / 4).setPosition(...origin)], build);
  }

  /** Builds parts round `origin`, turned about X, Y and Z by shares of a turn. */
  turned(origin: Triple, [x, y, z]: Triple, build: () => void): void {
    const rotation = new Euler(x * TURN, y * TURN, z * TURN);
    this.repeat([new Matrix4().makeRotationFromEuler(rotation).setPosition(...origin)], build);
  }

  /** Where a point lands in each copy now being built. */
  copiesOf(point: Triple): Vector3[] {
    return this.surface.copies.map((copy) => vec(...point).applyMatrix4(copy));
  }

  lamp(point: Triple, radius = 0.3, color?: string): void {
    this.lamps.push(...this.copiesOf(point).map((at) => ({ at, radius, color })));
  }

  /** An eight-sided body. */
  hull([x, y]: Axis, sections: readonly Section[], style: HullStyle): void {
    const { deck, shoulder = deck, flank = shoulder, belly = this.palette.dark, roll = 0 } = style;
    const [flat, upright] = style.profile ?? [0.5, 0.35];
    const across = [-flat, flat, 1, 1, flat, -flat, -1, -1];
    const up = [1, 1, upright, -upright, -1, -1, -upright, upright];
    const rings = sections.map(([z, halfWidth, halfHeight, rise = 0, shift = 0]) =>
      across.map((share, corner) =>
        vec(share * halfWidth, at(up, corner) * halfHeight, z)
          .applyAxisAngle(vec(0, 0, 1), roll)
          .add(vec(x + shift, y + rise, 0)),
      ),
    );
    this.loft(rings, [deck, shoulder, flank, belly, belly, belly, flank, shoulder], style.caps);
  }

  /** A bevelled wing or fin, from root to tip. */
  wing(stations: readonly Station[], { main, edge = main, flap = main }: WingStyle): void {
    const rings = stations.map(([x, y, z, chord, thickness], index) => {
      const inner = at(stations, Math.max(0, index - 1));
      const outer = at(stations, Math.min(stations.length - 1, index + 1));
      const up = vec(inner[1] - outer[1], outer[0] - inner[0], 0).normalize();
      return AEROFOIL.map((corner) =>
        vec(x, y, z - corner.chord * chord).addScaledVector(up, corner.thickness * thickness),
      );
    });
    this.loft(rings, [edge, main, flap, flap, main, edge]);
  }

  /** A round part, as made on a lathe. */
  tube([x, y]: Axis, steps: readonly Step[], sides = 8, caps?: Caps): void {
    const angles = range(sides).map((side) => ((side + 0.5) / sides) * TURN);
    const rings = steps.map(([z, radius]) =>
      angles.map((angle) => vec(x + radius * Math.cos(angle), y + radius * Math.sin(angle), z)),
    );
    const bands = steps.map(([, , band]) => band ?? this.palette.dark);
    const paint = angles.map(() => bands);
    this.loft(rings, paint, caps);
  }

  private repeat(transforms: Matrix4[], build: () => void): void {
    const outer = this.surface.copies;
    this.surface.copies = outer.flatMap((copy) => transforms.map((inner) => copy.clone().multiply(inner)));
    build();
    this.surface.copies = outer;
  }

  private loft(
    rings: Vector3[][],
    paint: Bands[],
    caps: Caps = [this.palette.dark, this.palette.dark],
  ): void {
    const [first, last] = [at(rings, 0), at(rings, rings.length - 1)];
    const reversed = normalOf(first).dot(centreOf(last).sub(centreOf(first))) < 0;
    rings.slice(1).forEach((ring, band) => {
      const previous = at(rings, band);
      paint.forEach((bands, side) => {
        const next = (side + 1) % paint.length;
        const [a, b] = reversed ? [next, side] : [side, next];
        const quad = [at(previous, a), at(previous, b), at(ring, b), at(ring, a)] as const;
        addPanels(this.surface, quad, finishOf(bands, band), this.palette);
      });
    });
    if (caps[0]) this.surface.face(reversed ? first : first.toReversed(), caps[0]);
    if (caps[1]) this.surface.face(reversed ? last.toReversed() : last, caps[1]);
  }
}
