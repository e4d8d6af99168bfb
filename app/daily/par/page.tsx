import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { ParPage } from "@/components/daily/ParPage";
import { ReplayViewer } from "@/components/replay/ReplayViewer";
import { LoadingScreen } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "The run that set par" };

export default function Page(): ReactElement {
  return (
    <Suspense fallback={<LoadingScreen title="The run that set par" label="Opening the run" />}>
      <ParPage Viewer={ReplayViewer} />
    </Suspense>
  );
}
