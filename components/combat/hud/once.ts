import type { DOMAttributes, MouseEvent } from "react";

/** Button handlers for which a double click, or a key held down, acts once. */
export function once(
  act: (event: MouseEvent<HTMLElement>) => void,
): Pick<DOMAttributes<HTMLElement>, "onClick" | "onKeyDownCapture"> {
  return {
    onClick(event) {
      if (event.detail < 2) act(event);
    },
    onKeyDownCapture(event) {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
  };
}
