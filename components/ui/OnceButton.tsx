import { useRef, type ComponentProps, type ReactElement } from "react";
import { Button } from "./Button";

interface OnceButtonProps extends Omit<ComponentProps<typeof Button>, "onClick"> {
  onPress: () => void | Promise<void>;
}

/**
 * Acts once for a double click, and not again until `onPress` has finished. When disabled it keeps the focus, so
 * that spending the last dust does not strand a keyboard.
 */
export function OnceButton({ onPress, disabled, ...button }: OnceButtonProps): ReactElement {
  const busy = useRef(false);

  async function press(): Promise<void> {
    if (disabled || busy.current) return;
    busy.current = true;
    try {
      await onPress();
    } finally {
      busy.current = false;
    }
  }

  return <Button {...button} data-once aria-disabled={disabled} onClick={press} />;
}
