import { useEffect } from "react";

/** Puts news in the tab's title, for a player who is looking at another tab. */
export function useTabAlert(news: string | false): void {
  useEffect(() => {
    if (!news) return;
    const plain = document.title;
    const alerted = (document.title = `${news} · ${plain}`);
    return () => {
      // The next page may already have set its own.
      if (document.title === alerted) document.title = plain;
    };
  }, [news]);
}
