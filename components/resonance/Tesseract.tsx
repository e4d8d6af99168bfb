"use client";

import clsx from "clsx";
import { Pause, Play, RotateCcw, ZoomIn, ZoomOut } from "lucide-react";
import { useCallback, useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from "react";
import { IconButton } from "@/components/ui/Button";
import { listed } from "@/lib/engine/core/words";
import { CARD_IDS, cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { coupling } from "@/lib/engine/resonance/coupling";
import type { Scoring } from "@/lib/engine/resonance/scoring";
import { CardFace } from "./CardFace";
import { TesseractController } from "./tesseract/controller";
import { HOME_POSE } from "./tesseract/projection";
import { useGestures } from "./tesseract/use-gestures";

const NO_CARDS: readonly CardId[] = [];
const RADIANS_PER_DEGREE = Math.PI / 180;

export interface TesseractProps {
  /** Lit, labelled and linked. */
  selected?: readonly CardId[];
  /** Bright and pickable; the rest are faint. */
  available?: readonly CardId[];
  /** Decides which bonds are drawn between the selected cards. */
  scoring?: Scoring;
  onPick?: (card: CardId) => void;
  label?: string;
  /** For a small panel: the slider is the only control. */
  compact?: boolean;
  /** Each new one swings it through the fourth dimension and back, for its length. */
  flourish?: { key: number; durationMs: number } | null;
  /** Must give it a height. */
  className?: string;
  /** A 3D scene to go behind the canvas, which then only labels it and takes the input. */
  scene?: (controller: TesseractController, spinning: boolean) => ReactNode;
}

/** The 52 cards at their positions in a hypercube that can be orbited and turned through the fourth dimension. */
export function Tesseract(props: TesseractProps): ReactElement {
  const { selected = NO_CARDS, available = CARD_IDS, scoring = "standard" } = props;
  const { onPick, label = "Tesseract", compact = false, flourish, className, scene } = props;
  const slider = useRef<HTMLInputElement>(null);
  const [controller, setController] = useState<TesseractController | null>(null);
  const helpId = useId();
  const [hovered, setHovered] = useState<CardId | null>(null);
  const [spinning, setSpinning] = useState(false);
  const [is3d, setIs3d] = useState(false);
  const [zoomed, setZoomed] = useState(false);
  const gestures = useGestures(controller, !is3d, setHovered, onPick);

  const attach = useCallback((canvas: HTMLCanvasElement) => {
    const created = new TesseractController(canvas, {
      on3d: setIs3d,
      onTurn(turn) {
        if (slider.current) slider.current.valueAsNumber = turn / RADIANS_PER_DEGREE;
      },
    });
    setController(created);
    return () => created.dispose();
  }, []);
  useEffect(
    () => controller?.show({ selected, available, hovered, scoring }),
    [controller, selected, available, hovered, scoring],
  );
  useEffect(() => controller?.spin(spinning), [controller, spinning]);
  useEffect(() => controller?.zoom(zoomed), [controller, zoomed]);
  useEffect(
    () => controller?.swing(flourish?.durationMs ?? 0),
    [controller, flourish?.key, flourish?.durationMs],
  );

  const lit = selected.length > 0 ? `, with ${listed(selected.map((id) => cardOf(id).name))} lit` : "";
  return (
    <div className={clsx("flex flex-col", className)}>
      <div className="relative min-h-0 flex-1 forced-color-adjust-none forced-colors:bg-void">
        {controller && scene?.(controller, spinning)}
        <canvas
          ref={attach}
          role="img"
          aria-label={`${label}${lit}`}
          aria-describedby={helpId}
          tabIndex={0}
          className={clsx(
            "absolute inset-0 size-full rounded-xl font-display -outline-offset-2 select-none",
            compact ? "touch-none" : "touch-pan-y!",
            hovered && onPick ? "cursor-pointer" : "cursor-grab active:cursor-grabbing",
          )}
          {...gestures}
        />
        {hovered && !compact && (
          <div className="pointer-events-none absolute bottom-2 left-2 w-1/6 max-w-32 animate-fade-in">
            <CardFace card={hovered} decorative />
            {is3d && selected[0] && selected[0] !== hovered && (
              <p className="mt-1 rounded bg-void/80 text-center text-xs">
                Coupling {coupling(selected[0], hovered).toFixed(2)}
              </p>
            )}
          </div>
        )}
      </div>
      <div className="mx-auto flex w-full max-w-md items-center gap-1 px-2">
        <label className="flex min-w-0 flex-1 items-center gap-2">
          <span className="eyebrow whitespace-nowrap">{compact ? "4D" : "4D turn"}</span>
          <input
            ref={slider}
            type="range"
            aria-label="4D turn, in degrees"
            max={360}
            step={3}
            defaultValue={0}
            onInput={(event) => {
              setSpinning(false);
              controller?.setPose({ turn: event.currentTarget.valueAsNumber * RADIANS_PER_DEGREE });
            }}
            className="h-6 w-full min-w-0 cursor-pointer appearance-none bg-[linear-gradient(var(--color-line),var(--color-line))] bg-size-[100%_3px] bg-center bg-no-repeat accent-epic"
          />
        </label>
        {!compact && (
          <>
            <IconButton
              icon={spinning ? Pause : Play}
              label={spinning ? "Stop turning" : "Keep turning"}
              onClick={() => setSpinning(!spinning)}
            />
            {is3d && (
              <IconButton
                icon={zoomed ? ZoomOut : ZoomIn}
                label={zoomed ? "Zoom out" : "Zoom in on the card"}
                onClick={() => setZoomed(!zoomed)}
              />
            )}
            <IconButton
              icon={RotateCcw}
              label="Reset the view"
              onClick={() => {
                setSpinning(false);
                setZoomed(false);
                controller?.setPose(HOME_POSE);
              }}
            />
          </>
        )}
      </div>
      <p id={helpId} hidden={compact} className="px-2 text-center text-xs text-faint">
        Drag or use the arrow keys to orbit. Add Shift or a second finger to turn through the fourth
        dimension.
      </p>
    </div>
  );
}
