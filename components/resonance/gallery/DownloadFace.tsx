"use client";

import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { downloadText } from "@/components/ui/files";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { faceSvg } from "@/lib/faces/face";

export function DownloadFace({ card }: { card: CardId }): ReactElement {
  return (
    <Button
      icon={Download}
      onClick={() => downloadText(`${card}.svg`, faceSvg(cardOf(card)), "image/svg+xml")}
    >
      Download SVG
    </Button>
  );
}
