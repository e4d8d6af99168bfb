import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { ReplayPage } from "@/components/online/game/ReplayPage";
import { ReplayViewer } from "@/components/replay/ReplayViewer";

export const metadata: Metadata = { title: "Online replay" };

export default function Page(): ReactElement {
  return (
    <Suspense>
      <ReplayPage Viewer={ReplayViewer} />
    </Suspense>
  );
}
