import {
  useEffect,
  useEffectEvent,
  useState,
  type HTMLAttributes,
  type KeyboardEvent as ReactKeyboardEvent,
} from "react";

const TAKES_KEYS = "[role=dialog], [role=alertdialog], input:not([type=range]), textarea, select";

/** Calls back with each plain key, in lower case, that is pressed outside a field or a dialog. */
export function useShortcuts(onKey: (key: string) => void): void {
  const listener = useEffectEvent(({ key, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent) => {
    const isTaken = target instanceof Element && target.closest(TAKES_KEYS);
    if (!(repeat || ctrlKey || metaKey || altKey || isTaken)) onKey(key.toLowerCase());
  });
  useEffect(() => {
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

interface ArrowGrid {
  /** The index of the button that Tab reaches. */
  stop: number;
  onKeyDown(event: ReactKeyboardEvent): void;
  button(index: number): HTMLAttributes<HTMLElement>;
}

/** Makes a grid of buttons one tab stop, within which the arrow keys, Home and End move as it is laid out. */
export function useArrowGrid(count: number): ArrowGrid {
  const [focused, setFocused] = useState(0);
  const stop = Math.min(focused, count - 1);
  return {
    stop,
    button: (index) => ({ tabIndex: index === stop ? 0 : -1, onFocus: () => setFocused(index) }),
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const buttons = [...event.currentTarget.querySelectorAll("button")];
      const leftOf = (button?: Element): number | undefined => button?.getBoundingClientRect().left;
      const inColumn = (button: Element): boolean => leftOf(button) === leftOf(buttons[stop]);
      const next = {
        ArrowLeft: buttons[stop - 1],
        ArrowRight: buttons[stop + 1],
        ArrowUp: buttons.slice(0, stop).findLast(inColumn),
        ArrowDown: buttons.slice(stop + 1).find(inColumn),
        Home: buttons[0],
        End: buttons.at(-1),
      }[event.key];
      if (next) event.preventDefault();
      next?.focus();
    },
  };
}
