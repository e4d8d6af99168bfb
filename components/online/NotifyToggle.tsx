import type { ReactElement } from "react";
import { Toggle } from "@/components/ui/Choice";
import { notify } from "@/lib/stores/notices";
import { hasNotifications, isNotifying, setNotifying } from "@/lib/stores/online/alerts";
import { useOnlineMemory } from "@/lib/stores/online/memory";

async function choose(wanted: boolean): Promise<void> {
  if (await setNotifying(wanted)) return;
  notify({
    tone: "info",
    text: "Your browser blocks notifications from this site. Allow them in its site settings.",
  });
}

/** Absent where the browser has no notifications to give. */
export function NotifyToggle(): ReactElement | null {
  const checked = useOnlineMemory(isNotifying);
  if (!hasNotifications()) return null;
  return (
    <Toggle
      label="Notifications"
      hint="For a game's start, your turn and a low clock, while this tab is hidden."
      checked={checked}
      onChange={choose}
    />
  );
}
