import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { ReplayPage } from "@/components/online/game/ReplayPage";
import { ReplayViewer } from "@/components/replay/ReplayViewer";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Online replay" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="Online replay" label="Contacting the server" />}>
      <ReplayPage Viewer={ReplayViewer} />
    </Suspense>
  );
}
