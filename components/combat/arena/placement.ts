import type { CSSProperties } from "react";
import type { Rect } from "@/components/space/rect";

export function percent(share: number): string {
  return `${share * 100}%`;
}

export function boxStyle({ left, top, width, height }: Rect): CSSProperties {
  return { left: percent(left), top: percent(top), width: percent(width), height: percent(height) };
}

/** Inline styles that include custom properties. */
export function styled(style: CSSProperties & Record<`--${string}`, string | number>): CSSProperties {
  return style;
}
