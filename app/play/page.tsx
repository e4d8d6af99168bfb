import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { PlayScreen } from "@/components/resonance/PlayScreen";

export const metadata: Metadata = { title: "Quantum Resonance" };

export default function PlayPage(): ReactElement {
  return (
    <Suspense>
      <PlayScreen />
    </Suspense>
  );
}
