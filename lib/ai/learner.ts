import { at, range } from "@/lib/engine/core/list";
import { random, shuffled, type Rng } from "@/lib/engine/core/rng";
import { logistic, logOdds, toSteps, type Input, type Terms, type Weights } from "./network";

/** Positions, each with the win chance to learn for it. Flat, so that it passes cheaply between processes. */
export interface Examples {
  /** Where each position's features end in `features` and `sizes`. */
  ends: Uint32Array;
  features: Uint16Array;
  sizes: Float32Array;
  targets: Float32Array;
}

/** One move of a game whose two sides take turns. All chances are the mover's. */
export interface Ply {
  /** After the move. Null if it ended the game. */
  position: Terms | null;
  /** How the network rates that position, or the result. */
  reached: number;
  /** How it rated the best move, which need not be the one that was made. */
  best: number;
}

/** How much a position learns from what happened later, rather than from the rating of the next move. */
const LAMBDA = 0.7;
const BATCH = 256;
/** Adam's memories of the gradient and of its square, and a floor that slows features which are seldom met. */
const [MOMENTUM, SPREAD, FLOOR] = [0.9, 0.999, 0.03];
const DECAY = 0.02;
const FIRST_WEIGHT = 0.08;

/** Collects games as TD(λ) examples for a network of `featureCount` features. */
export class Experience {
  private readonly ends: number[] = [];
  private readonly targets: number[] = [];
  private readonly features: number[] = [];
  private readonly sizes: number[] = [];
  /** Where each feature was last listed. */
  private readonly places: Int32Array;

  constructor(featureCount: number) {
    this.places = new Int32Array(featureCount).fill(-1);
  }

  addGame(plies: readonly Ply[]): void {
    let target = at(plies, plies.length - 1).reached;
    for (const { position, reached, best } of plies.toReversed()) {
      if (position) {
        this.list(position, 1, this.features.length);
        this.ends.push(this.features.length);
        this.targets.push(target);
      }
      // Counting from the best move leaves out what exploring cost, and the luck of the move itself.
      target = 1 - (best + LAMBDA * (target - reached));
    }
  }

  examples(): Examples {
    return {
      ends: new Uint32Array(this.ends),
      features: new Uint16Array(this.features),
      sizes: new Float32Array(this.sizes),
      targets: new Float32Array(this.targets),
    };
  }

  private list({ inputs, sizes, count }: Terms, scale: number, start: number): void {
    for (let term = 0; term < count; term++) {
      const { source } = inputs[term] as Input;
      const size = scale * (sizes[term] as number);
      if (typeof source !== "number") this.list(source, size, start);
      else if ((this.places[source] as number) >= start) {
        (this.sizes[this.places[source] as number] as number) += size;
      } else {
        this.places[source] = this.features.push(source) - 1;
        this.sizes.push(size);
      }
    }
  }
}

/** Fits a `Network` to examples, by Adam on the cross-entropy. */
export class Learner {
  private readonly weights: Float64Array;
  private readonly gradient: Float64Array;
  private readonly momentum: Float64Array;
  private readonly spread: Float64Array;
  private readonly sums: Float64Array;
  /** The share of `spread` that is still its starting zero. */
  private unseen = 1;

  /** Products of zeros learn nothing, so the `common` features start at random. The rest start at zero. */
  constructor(
    private readonly names: readonly string[],
    common: ReadonlySet<string>,
    private readonly width: number,
    private readonly rng: Rng,
  ) {
    this.weights = Float64Array.from(
      names.flatMap((name) =>
        range(width).map((unit) => (unit > 0 && common.has(name) ? FIRST_WEIGHT * (2 * random(rng) - 1) : 0)),
      ),
    );
    this.gradient = new Float64Array(this.weights.length);
    this.momentum = new Float64Array(this.weights.length);
    this.spread = new Float64Array(this.weights.length);
    this.sums = new Float64Array(width);
  }

  /** One pass over the examples, in random order. */
  learn(sets: readonly Examples[], rate: number): void {
    const all = sets.flatMap((set) => range(set.ends.length).map((index) => ({ set, index })));
    shuffled(this.rng, all).forEach(({ set, index }, count) => {
      this.addGradient(set, index);
      if (count % BATCH === BATCH - 1) this.step(rate);
    });
  }

  /** Features keep the order of `names`, which is how examples refer to them. */
  toWeights(): Weights {
    const { names, width, weights } = this;
    const rowOf = (index: number): number[] =>
      Array.from(weights.subarray(index * width, (index + 1) * width), toSteps);
    return { width, features: Object.fromEntries(names.map((name, index) => [name, rowOf(index)])) };
  }

  private addGradient({ ends, features, sizes, targets }: Examples, index: number): void {
    const { width, weights, gradient, sums } = this;
    const start = index > 0 ? at(ends, index - 1) : 0;
    const end = at(ends, index);
    sums.fill(0);
    for (let term = start; term < end; term++) {
      const row = (features[term] as number) * width;
      const size = sizes[term] as number;
      for (let unit = 0; unit < width; unit++)
        (sums[unit] as number) += size * (weights[row + unit] as number);
    }
    // Each sum now gives way to its slope, which for one of a pair is its partner.
    const error = logistic(logOdds(sums)) - at(targets, index);
    sums[0] = error;
    for (let unit = 1; unit < width; unit += 2) {
      const first = sums[unit] as number;
      sums[unit] = error * (sums[unit + 1] as number);
      sums[unit + 1] = error * first;
    }
    for (let term = start; term < end; term++) {
      const row = (features[term] as number) * width;
      const size = sizes[term] as number;
      for (let unit = 0; unit < width; unit++)
        (gradient[row + unit] as number) += size * (sums[unit] as number);
    }
  }

  private step(rate: number): void {
    const { weights, gradient, momentum, spread } = this;
    this.unseen *= SPREAD;
    const correction = 1 / (1 - this.unseen);
    for (let index = 0; index < weights.length; index++) {
      const slope = gradient[index] as number;
      const drift = (momentum[index] = MOMENTUM * (momentum[index] as number) + (1 - MOMENTUM) * slope);
      const square = (spread[index] = SPREAD * (spread[index] as number) + (1 - SPREAD) * slope * slope);
      const weight = weights[index] as number;
      weights[index] = weight - rate * (drift / (Math.sqrt(square * correction) + FLOOR) + DECAY * weight);
    }
    gradient.fill(0);
  }
}
