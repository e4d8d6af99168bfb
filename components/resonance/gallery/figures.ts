import type { Card } from "@/lib/engine/resonance/cards";

export function degrees({ phase }: Card): string {
  return `${Math.round((phase * 180) / Math.PI)}°`;
}

/** "+0.50", "−1.00", "0". */
export function signed(coordinate: number): string {
  if (coordinate === 0) return "0";
  return `${coordinate > 0 ? "+" : "−"}${Math.abs(coordinate).toFixed(2)}`;
}
