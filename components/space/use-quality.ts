import { useCallback, useEffect, useState } from "react";
import { notify } from "@/lib/stores/notices";
import { useSettings } from "@/lib/stores/settings";
import { chooseQuality, rendererName, type Quality } from "./quality";

export interface QualityChoice {
  quality: Quality;
  /** Frames are coming too slowly for `high`. */
  onSlow(): void;
  /** The canvas threw or lost its context. Choosing another quality tries 3D again. */
  onBroken(): void;
}

let toldOfNoWebGl = false;

/** The quality to draw at. The player is told when they asked for 3D and get 2D. */
export function useQuality(): QualityChoice {
  const setting = useSettings(({ quality }) => quality);
  const [struggling, setStruggling] = useState(false);
  const [brokenAt, setBrokenAt] = useState<Quality | null>(null);
  const chosen = setting === "off" ? setting : chooseQuality(setting, rendererName(), struggling);
  const unavailable = chosen === "off" && setting !== "off";
  if (brokenAt && brokenAt !== chosen) setBrokenAt(null);

  useEffect(() => {
    if (!unavailable || toldOfNoWebGl) return;
    toldOfNoWebGl = true;
    notify({ tone: "info", text: "This browser has no 3D graphics, so the game is drawn in 2D." });
  }, [unavailable]);

  return {
    quality: brokenAt ? "off" : chosen,
    onSlow: useCallback(() => setStruggling(true), []),
    onBroken: useCallback(() => {
      setBrokenAt(chosen);
      notify({ tone: "info", text: "3D graphics stopped working, so the game goes on in 2D." });
    }, [chosen]),
  };
}
