import { useRef, type ComponentProps, type MouseEvent, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";

interface OnceButtonProps extends Omit<ComponentProps<typeof Button>, "onClick"> {
  onPress: () => void | Promise<void>;
}

/**
 * Acts once for a double click, even if the first click put this button under the pointer. When disabled it keeps
 * the focus, so that spending the last dust does not strand a keyboard.
 */
export function OnceButton({ onPress, disabled, ...button }: OnceButtonProps): ReactElement {
  const busy = useRef(false);

  async function press({ detail: clicks }: MouseEvent): Promise<void> {
    if (disabled || busy.current || clicks > 1) return;
    busy.current = true;
    try {
      await onPress();
    } finally {
      busy.current = false;
    }
  }

  return <Button {...button} aria-disabled={disabled} onClick={press} />;
}
