import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { WatchPage } from "@/components/replay/WatchPage";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Replay" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="Replay" label="Opening the replay" />}>
      <WatchPage />
    </Suspense>
  );
}
