import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";

/** Weights are stored as whole numbers of this fraction. */
const STEP = 1 / 512;
/** No position is rated as certain, so that a sure win always beats a likely one. */
const DOUBT = 0.0005;

/** A network as data: `width` weights for each named feature. */
export const weightsSchema = z
  .object({ width: between(3, 255), features: z.record(z.string(), z.array(z.int())) })
  .check(
    z.refine(
      ({ width, features }) =>
        width % 2 === 1 && Object.values(features).every((row) => row.length === width),
      "The width must be odd, and the same for every feature",
    ),
  );
export type Weights = z.infer<typeof weightsSchema>;

/** One feature, or a blend of them, with what it adds to each of the network's sums. */
export interface Input {
  row: number[];
  /** A feature's place among the network's names, or what a blend is made of. */
  source: number | Terms;
}

/** Inputs with their sizes: a position, or a part of one. */
export class Terms {
  readonly inputs: Input[] = [];
  readonly sizes: number[] = [];
  /** How many are in use. Set it to 0 to fill the same lists again, which spares the garbage collector. */
  count = 0;

  add(input: Input, size: number): void {
    if (size === 0) return;
    this.inputs[this.count] = input;
    this.sizes[this.count++] = size;
  }
}

/**
 * Gives a win chance from sparse, named features. It takes `width` weighted sums of them: the log-odds are the
 * first sum plus the products of the others in pairs, so one feature's worth can depend on another's.
 * It uses only arithmetic that every JavaScript engine rounds alike.
 */
export class Network {
  private readonly features: Map<string, Input>;
  private readonly nothing: Input;
  private readonly scratch: number[];

  constructor({ width, features }: Weights) {
    // Halves make this a list of doubles, which keeps the sums on the engine's fast path.
    this.nothing = { row: Array.from({ length: width }, () => 0.5).fill(0), source: new Terms() };
    this.scratch = this.nothing.row.slice();
    this.features = new Map(
      Object.entries(features).map(([name, steps], source) => {
        const row = this.nothing.row.slice();
        steps.forEach((count, unit) => (row[unit] = count * STEP));
        return [name, { row, source }];
      }),
    );
  }

  /** One that training never met counts for nothing. */
  feature(name: string): Input {
    return this.features.get(name) ?? this.nothing;
  }

  /** Sums terms once, for use in many positions. */
  blend(terms: Terms): Input {
    return { row: addUp(terms, this.nothing.row.slice()), source: terms };
  }

  winChance(position: Terms): number {
    const { scratch } = this;
    for (let unit = 0; unit < scratch.length; unit++) scratch[unit] = 0;
    return DOUBT + (1 - 2 * DOUBT) * logistic(logOdds(addUp(position, scratch)));
  }
}

function addUp({ inputs, sizes, count }: Terms, sums: number[]): number[] {
  // Four rows at a time, since most of an NPC's thinking is spent here.
  for (let term = 0; term < count; term += 4) {
    const left = count - term;
    const a = (inputs[term] as Input).row;
    const b = left > 1 ? (inputs[term + 1] as Input).row : a;
    const c = left > 2 ? (inputs[term + 2] as Input).row : a;
    const d = left > 3 ? (inputs[term + 3] as Input).row : a;
    const ofA = sizes[term] as number;
    const ofB = left > 1 ? (sizes[term + 1] as number) : 0;
    const ofC = left > 2 ? (sizes[term + 2] as number) : 0;
    const ofD = left > 3 ? (sizes[term + 3] as number) : 0;
    for (let unit = 0; unit < sums.length; unit++) {
      (sums[unit] as number) +=
        ofA * (a[unit] as number) +
        ofB * (b[unit] as number) +
        ofC * (c[unit] as number) +
        ofD * (d[unit] as number);
    }
  }
  return sums;
}

export function logOdds(sums: ArrayLike<number>): number {
  let total = sums[0] as number;
  for (let unit = 1; unit < sums.length; unit += 2)
    total += (sums[unit] as number) * (sums[unit + 1] as number);
  return total;
}

/** By repeated squaring, as `Math.exp` may differ in its last digit from one engine to the next. */
export function logistic(value: number): number {
  let odds = 1 + Math.abs(value) / 1024;
  for (let squaring = 0; squaring < 10; squaring++) odds *= odds;
  const lesser = 1 / (1 + odds);
  return value > 0 ? 1 - lesser : lesser;
}

/** By repeated square roots, for the same reason. Good to about nine decimal places. */
export function naturalLog(value: number): number {
  if (value === 0) return -Infinity;
  let root = value;
  for (let halving = 0; halving < 12; halving++) root = Math.sqrt(root);
  const near = (root - 1) / (root + 1);
  return 8192 * (near + (near * near * near) / 3);
}

/** A weight as it is stored. */
export function toSteps(weight: number): number {
  return Math.round(weight / STEP) || 0;
}
