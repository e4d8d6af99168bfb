import type { DOMAttributes } from "react";

type Handlers = DOMAttributes<HTMLElement>;

/** One element's handlers from two sources. Where both listen for an event, both are called in order. */
export function mergeHandlers(first: Handlers, second: Handlers): Handlers {
  const shared = Object.entries(first).flatMap(([name, handler]) => {
    const other = second[name as keyof Handlers];
    if (typeof other !== "function") return [];
    return [[name, (event: never) => [handler, other].forEach((call) => call(event))]];
  });
  return { ...first, ...second, ...Object.fromEntries(shared) };
}
