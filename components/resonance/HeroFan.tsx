import type { ReactElement } from "react";
import type { CardId } from "@/lib/engine/resonance/cards";
import { CardFace } from "./CardFace";

const FAN: CardId[] = ["JC", "QH", "KS", "7D", "AS"];
const DEGREES_APART = 13;

/** The picture of Quantum Resonance on the home page. */
export function HeroFan(): ReactElement {
  return (
    <div className="starfield absolute inset-0">
      <div className="absolute inset-0 bg-[radial-gradient(60%_75%_at_30%_70%,#38d6f540,transparent),radial-gradient(55%_70%_at_72%_55%,#a45cff45,transparent)]" />
      {FAN.map((card, index) => (
        <div
          key={card}
          className="absolute top-[9%] left-1/2 aspect-5/7 h-[76%] origin-[50%_210%] -translate-x-1/2 drop-shadow-[0_8px_14px_#000c]"
          style={{ rotate: `${(index - (FAN.length - 1) / 2) * DEGREES_APART}deg` }}
        >
          <CardFace card={card} decorative tilt />
        </div>
      ))}
    </div>
  );
}
