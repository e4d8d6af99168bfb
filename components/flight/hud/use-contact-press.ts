import type { DOMAttributes } from "react";
import { useLongPress } from "@/components/ui/use-long-press";
import type { Contact } from "@/lib/flight/contacts";
import { useVoyage } from "@/lib/stores/flight/voyage-context";

/** A click flies to a contact. A right-click or long press on another pilot, or on their duel, opens its menu. */
export function useContactPress(contact: Contact): DOMAttributes<HTMLElement> {
  const voyage = useVoyage();
  const longPress = useLongPress(() => voyage.use(contact));
  const onClick = (): void => voyage.setCourse(contact.id);
  if (contact.kind !== "visitor" && contact.kind !== "arena") return { onClick };
  return {
    ...longPress,
    onClick,
    onContextMenu(event) {
      event.preventDefault();
      voyage.use(contact);
    },
  };
}
