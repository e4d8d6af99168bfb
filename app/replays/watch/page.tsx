import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { WatchPage } from "@/components/replay/WatchPage";

export const metadata: Metadata = { title: "Replay" };

export default function Page(): ReactElement {
  return (
    <Suspense>
      <WatchPage />
    </Suspense>
  );
}
