import { useEffect, useEffectEvent } from "react";
import { SOUNDS } from "@/lib/audio/common-sounds";
import type { Sound } from "@/lib/audio/synth";
import { alertPlayer } from "@/lib/stores/online/alerts";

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
