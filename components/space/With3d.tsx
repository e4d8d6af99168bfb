"use client";

import { Component, type ReactElement, type ReactNode, useCallback, useEffect, useState } from "react";
import { notify } from "@/lib/stores/notices";
import { useSettings } from "@/lib/stores/settings";
import { type CanvasQuality, chooseQuality, type Quality, rendererName } from "./quality";

/** What a 3D canvas is told, and what it reports. */
export interface Canvas3dProps {
  quality: CanvasQuality;
  /** The scene's pictures have loaded, so it is worth showing. */
  onReady(): void;
  /** Frames are coming too slowly for `high`. */
  onSlow(): void;
  onContextLost(): void;
}

interface With3dProps {
  /** Shown where 3D is off, missing or broken. */
  fallback?: ReactNode;
  /** Shown until the scene is ready. */
  loading?: ReactNode;
  children(canvas: Canvas3dProps): ReactNode;
}

let toldOfNoWebGl = false;

/** Fills its parent with a 3D canvas at the right quality. The player is told when they asked for 3D and get 2D. */
export function With3d({ fallback, ...scene }: With3dProps): ReactNode {
  const setting = useSettings(({ quality }) => quality);
  const [slow, setSlow] = useState(false);
  const [brokenAt, setBrokenAt] = useState<Quality | null>(null);
  const quality = setting === "off" ? setting : chooseQuality(setting, rendererName(), slow);
  const unavailable = quality === "off" && setting !== "off";
  // Choosing another quality tries 3D again.
  if (brokenAt && brokenAt !== quality) setBrokenAt(null);

  useEffect(() => {
    if (!unavailable || toldOfNoWebGl) return;
    toldOfNoWebGl = true;
    notify({ tone: "info", text: "This browser has no 3D graphics, so the game is drawn in 2D." });
  }, [unavailable]);
  const onSlow = useCallback(() => setSlow(true), []);
  const onContextLost = useCallback(() => {
    setBrokenAt(quality);
    notify({ tone: "info", text: "3D graphics stopped working, so the game goes on in 2D." });
  }, [quality]);

  if (brokenAt || quality === "off") return fallback;
  // Antialiasing is fixed when a context is made, so each quality gets a canvas of its own.
  return <WhenReady key={quality} {...scene} {...{ quality, onSlow, onContextLost }} />;
}

function WhenReady({
  loading,
  children,
  ...canvas
}: With3dProps & Omit<Canvas3dProps, "onReady">): ReactElement {
  const [ready, setReady] = useState(false);
  const onReady = useCallback(() => setReady(true), []);
  const entrance = loading ? "" : "animate-fade-in";
  return (
    <>
      {!ready && loading}
      <div
        data-stage={ready ? canvas.quality : undefined}
        className={`absolute inset-0 ${ready ? entrance : "invisible"}`}
      >
        <ErrorBoundary onError={canvas.onContextLost}>{children({ ...canvas, onReady })}</ErrorBoundary>
      </div>
    </>
  );
}

class ErrorBoundary extends Component<{ onError(): void; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.onError();
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
