import { useEffect, useState, type RefObject } from "react";
import type { Seat } from "@/lib/engine/core/contract";
import type { Boxes } from "./poses";

/** Where the style sheet has put each `data-anchor` element of the table that holds `layer`. */
export function useAnchors(layer: RefObject<HTMLElement | null>, near: Seat): Boxes | null {
  const [boxes, setBoxes] = useState<Boxes | null>(null);
  useEffect(() => {
    const table = layer.current?.closest("[data-table]");
    if (!table) return;
    const anchors = [...table.querySelectorAll<HTMLElement>("[data-anchor]")];
    const observer = new ResizeObserver(() => {
      const origin = table.getBoundingClientRect();
      const entries = anchors.map((anchor) => {
        const { x, y, width, height } = anchor.getBoundingClientRect();
        return [anchor.dataset.anchor, { x: x - origin.x, y: y - origin.y, width, height }];
      });
      setBoxes(Object.fromEntries(entries));
    });
    // An anchor also moves when a neighbour changes size.
    for (const element of [table, ...anchors, ...table.querySelectorAll("[data-column] > *")])
      observer.observe(element);
    return () => observer.disconnect();
    // The seats' anchors change places when another player takes the near one.
  }, [layer, near]);
  return boxes;
}
