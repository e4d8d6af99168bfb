import { useEffect, useEffectEvent, type ReactElement } from "react";
import { Toggle } from "@/components/ui/Choice";
import { SOUNDS } from "@/lib/audio/common-sounds";
import type { Sound } from "@/lib/audio/synth";
import { notify } from "@/lib/stores/notices";
import { alertPlayer, hasNotifications, isNotifying, setNotifying } from "@/lib/stores/online/alerts";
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

/** Puts news in the tab's title, and alerts a player who is looking at another tab. */
export function useTabAlert(news: string | false, sound: Sound = SOUNDS.yourTurn): void {
  const alert = useEffectEvent((text: string) => document.hidden && alertPlayer(text, sound));
  useEffect(() => {
    if (!news) return;
    alert(news);
    const plain = document.title;
    const alerted = (document.title = `${news} · ${plain}`);
    return () => {
      // The next page may already have set its own.
      if (document.title === alerted) document.title = plain;
    };
  }, [news]);
}
