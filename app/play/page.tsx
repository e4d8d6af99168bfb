import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { PlayScreen } from "@/components/resonance/PlayScreen";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Quantum Resonance" };

export default function PlayPage(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="Quantum Resonance" label="Setting the table" />}>
      <PlayScreen />
    </Suspense>
  );
}
