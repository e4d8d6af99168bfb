/** A part of the screen, in shares of its width and height from the top left. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** `part` is given in shares of `whole`. */
export function within(whole: Rect, part: Rect): Rect {
  return {
    left: whole.left + part.left * whole.width,
    top: whole.top + part.top * whole.height,
    width: part.width * whole.width,
    height: part.height * whole.height,
  };
}

export function middleOf({ left, top, width, height }: Rect): { x: number; y: number } {
  return { x: left + width / 2, y: top + height / 2 };
}
