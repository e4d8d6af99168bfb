import { at, range } from "@/lib/engine/core/list";

/** The sums that a linear fit needs, for several targets at once. Plain data, so that workers can send them. */
export interface Sums {
  size: number;
  /** The upper triangle of XᵀX, row by row. */
  products: Float64Array;
  /** Xᵀy for each target. */
  moments: Float64Array[];
}

export function emptySums(size: number, targets: number): Sums {
  return {
    size,
    products: new Float64Array(size * size),
    moments: range(targets).map(() => new Float64Array(size)),
  };
}

export function addSample(
  { size, products, moments }: Sums,
  features: ArrayLike<number>,
  targets: readonly number[],
): void {
  const present: number[] = [];
  for (let index = 0; index < size; index++) if (features[index] !== 0) present.push(index);
  for (let first = 0; first < present.length; first++) {
    const row = present[first] ?? 0;
    const value = features[row] ?? 0;
    for (let second = first; second < present.length; second++) {
      const column = present[second] ?? 0;
      const cell = row * size + column;
      products[cell] = (products[cell] ?? 0) + value * (features[column] ?? 0);
    }
    for (let target = 0; target < moments.length; target++) {
      const moment = at(moments, target);
      moment[row] = (moment[row] ?? 0) + value * (targets[target] ?? 0);
    }
  }
}

/** `sums` times `kept`, plus `added`. */
export function mergeSums(sums: Sums, added: Sums, kept = 1): Sums {
  const merge = (own: Float64Array, other: Float64Array): Float64Array => {
    const total = other.slice();
    for (let index = 0; index < total.length; index++)
      total[index] = (total[index] ?? 0) + kept * (own[index] ?? 0);
    return total;
  };
  return {
    size: sums.size,
    products: merge(sums.products, added.products),
    moments: sums.moments.map((moment, target) => merge(moment, at(added.moments, target))),
  };
}

/** The best weights for each target, by Cholesky's method. `ridge` holds those with little evidence near 0. */
export function solve({ size, products, moments }: Sums, ridge: number): Float64Array[] {
  const lower = new Float64Array(size * size);
  const cell = (row: number, column: number): number => lower[row * size + column] ?? 0;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = at(products, column * size + row) + (row === column ? ridge : 0);
      for (let earlier = 0; earlier < column; earlier++) rest -= cell(row, earlier) * cell(column, earlier);
      lower[row * size + column] = row === column ? Math.sqrt(rest) : rest / cell(column, column);
    }
  }
  return moments.map((moment) => {
    const weights = moment.slice();
    for (let row = 0; row < size; row++) {
      let rest = at(weights, row);
      for (let column = 0; column < row; column++) rest -= cell(row, column) * at(weights, column);
      weights[row] = rest / cell(row, row);
    }
    for (let row = size - 1; row >= 0; row--) {
      let rest = at(weights, row);
      for (let later = row + 1; later < size; later++) rest -= cell(later, row) * at(weights, later);
      weights[row] = rest / cell(row, row);
    }
    return weights;
  });
}
