/**
 * Runs in the page, so it holds all that it uses. Lists what keeps a player from seeing or pressing any live control on
 * the screen, anything that a lesson points at, and the `needed` elements.
 */
export function findLayoutFaults(needed: Element[]): string[] {
  /** WCAG's smallest target. */
  const LEAST_TARGET = 24;
  const LEAST_PICTURE = 80;
  /** The share of a control that must be free; a corner may be rounded, or carry a badge. */
  const MOSTLY = 0.75;
  const CONTROLS = "button, a[href], input, select";
  const OVERLAYS = "[role=dialog], [aria-label='Coin flip']";
  const POINTED_AT = "[data-spot=true]:not(:empty), [data-wanted=true]";
  const PICTURES = ":is(canvas, svg)[role=img], [data-ship-area]";
  /** These overlap by design, and need only a strip to press. */
  const FANNED = "[data-card], [data-state=queued]";
  const STEPS = [0.1, 0.3, 0.5, 0.7, 0.9];

  type Point = [x: number, y: number];
  const nameOf = (element: Element): string =>
    `"${(element.ariaLabel || element.textContent || element.getAttribute("class") || element.tagName).slice(0, 40)}"`;
  const lineOf = (element: Element | null): Element[] =>
    element ? [element, ...lineOf(element.parentElement)] : [];
  const pointsIn = ({ x, y, width, height }: DOMRect, rows = STEPS): Point[] =>
    rows.flatMap((down) => STEPS.map((across): Point => [x + width * across, y + height * down]));
  const spills = (inner: DOMRect, outer: DOMRect, slack = 1): boolean =>
    Math.max(outer.left - inner.left, inner.right - outer.right) > 1 ||
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > slack;

  const isShown = (element: Element): boolean =>
    element.checkVisibility({ visibilityProperty: true }) &&
    lineOf(element).every(
      (box) => !box.matches("[inert]") && getComputedStyle(box).clipPath !== "inset(50%)",
    );
  const scrolls = (box: Element): boolean =>
    /auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight;
  const paints = (element: Element): boolean => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const filled = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
    return element.checkVisibility({ opacityProperty: true }) && (filled || element.matches("img, svg"));
  };

  /** What is drawn over an element at a point. */
  const coverAt = (element: Element, point: Point): Element | undefined => {
    const stack = document.elementsFromPoint(...point);
    const depth = stack.findIndex((other) => element.contains(other));
    return stack.slice(0, Math.max(0, depth)).find((other) => !other.contains(element) && paints(other));
  };

  function placeFault(element: Element): string | null {
    const box = element.getBoundingClientRect();
    if (spills(box, new DOMRect(0, 0, innerWidth, innerHeight))) return "is outside the window";
    const clips = (outer: Element): boolean =>
      getComputedStyle(outer).overflow !== "visible" && spills(box, outer.getBoundingClientRect());
    if (lineOf(element.parentElement).some(clips)) return "is cut off";
    const least = element.matches(PICTURES) ? LEAST_PICTURE : element.matches(CONTROLS) ? LEAST_TARGET : 12;
    // A ship is wider than it is tall.
    const height = box.height * (element.matches("[data-ship-area]") ? 1.5 : 1);
    if (Math.min(box.width, height) >= least - 0.5) return null;
    return `is only ${Math.round(box.width)}×${Math.round(box.height)}`;
  }

  function pressFault(control: Element): string | null {
    if (!control.matches(CONTROLS) || control.matches(":disabled")) return null;
    const box = control.getBoundingClientRect();
    const takes = (point: Point): boolean => control.contains(document.elementFromPoint(...point));
    if (control.matches(FANNED)) {
      const row = Array.from({ length: box.width }, (_, x): Point => [box.x + x, box.y + box.height / 4]);
      const strip = row.filter(takes).length;
      return strip < LEAST_TARGET - 1 ? `has only a strip of ${strip} px to press` : null;
    }
    const points = pointsIn(box);
    return points.filter(takes).length < points.length * MOSTLY ? "cannot be pressed" : null;
  }

  function coverFault(element: Element): string | null {
    if (element.matches(FANNED)) return null;
    const points = pointsIn(element.getBoundingClientRect());
    const covers = points.flatMap((point) => coverAt(element, point) ?? []);
    return covers[0] && covers.length > points.length * (1 - MOSTLY) ? `is under ${nameOf(covers[0])}` : null;
  }

  function textFault(element: Element): string | null {
    if (element.matches(`${FANNED}, ${PICTURES}`)) return null;
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const holder = text.parentElement!;
      const shortened = lineOf(holder).some((box) => getComputedStyle(box).textOverflow === "ellipsis");
      if (!text.textContent?.trim() || !isShown(holder) || shortened || holder.closest(FANNED)) continue;
      const range = new Range();
      range.selectNode(text);
      for (const line of range.getClientRects()) {
        // A line's box is taller than its letters.
        if (spills(line, element.getBoundingClientRect(), line.height / 4))
          return `has no room for "${text.textContent}"`;
        const cover = pointsIn(line, [0.5]).flatMap((point) => coverAt(element, point) ?? [])[0];
        if (cover) return `has "${text.textContent}" under ${nameOf(cover)}`;
      }
    }
    return null;
  }

  // A tooltip hides the screen only while it is held open, and so is judged alone, and only when asked for.
  const tooltip = needed.find((element) => element.matches("[role=tooltip]"));
  const screen = tooltip ?? [...document.querySelectorAll(OVERLAYS)].at(-1) ?? document.body;
  const shown = (selector: string): Element[] => [...screen.querySelectorAll(selector)].filter(isShown);
  const musts = [...needed, ...screen.querySelectorAll(POINTED_AT)];
  // A control in a list that scrolls is in reach if the list is.
  const others = shown(`:is(${CONTROLS}):not([aria-disabled=true]), ${PICTURES}`).map(
    (one) => lineOf(one).find(scrolls) ?? one,
  );
  const parts = [...new Set([...musts, ...others])];

  const faults = parts.map((part) => (isShown(part) ? (placeFault(part) ?? pressFault(part)) : "is hidden"));
  // What lets a press through can still hide what is under it.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  const found = parts.flatMap((part, index) => {
    const fault = faults[index] ?? coverFault(part) ?? (scrolls(part) ? null : textFault(part));
    return fault ? `${nameOf(part)} ${fault}` : [];
  });
  document.adoptedStyleSheets.pop();

  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? ["The page scrolls", ...found] : found;
}
