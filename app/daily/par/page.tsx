import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { ParPage } from "@/components/daily/ParPage";
import { ReplayViewer } from "@/components/replay/ReplayViewer";

export const metadata: Metadata = { title: "The run that set par" };

export default function Page(): ReactElement {
  return (
    <Suspense>
      <ParPage Viewer={ReplayViewer} />
    </Suspense>
  );
}
