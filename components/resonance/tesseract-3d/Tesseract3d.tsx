"use client";

import type { ReactElement } from "react";
import { With3d } from "@/components/space/With3d";
import { onDemand } from "@/components/ui/on-demand";
import type { CardId } from "@/lib/engine/resonance/cards";
import { Tesseract, type TesseractProps } from "../Tesseract";

const TesseractCanvas = onDemand(async () => (await import("./TesseractCanvas")).default);

interface Tesseract3dProps extends Pick<TesseractProps, "available" | "onPick" | "className"> {
  /** Its couplings light up. */
  picked: CardId;
}

/** The tesseract as a 3D scene. The 2D picture shows while that loads, and where 3D is off, missing or lost. */
export function Tesseract3d({ picked, ...rest }: Tesseract3dProps): ReactElement {
  return (
    <Tesseract
      {...rest}
      selected={[picked]}
      scene={(controller, spinning) => (
        <With3d>
          {({ onSlow, ...canvas }) => (
            <TesseractCanvas
              {...canvas}
              controller={controller}
              onSlow={spinning && canvas.quality === "high" ? onSlow : undefined}
            />
          )}
        </With3d>
      )}
    />
  );
}
