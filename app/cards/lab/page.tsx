import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { FormationLab } from "@/components/resonance/lab/FormationLab";
import { PageShell } from "@/components/shell/PageShell";
import { Loading } from "@/components/ui/Placeholder";

export const metadata: Metadata = { title: "Formation lab" };

export default function LabPage(): ReactElement {
  return (
    <PageShell wide title="Formation lab" lead="Put any cards together and see where each point comes from.">
      <Suspense fallback={<Loading label="Opening the lab" />}>
        <FormationLab />
      </Suspense>
    </PageShell>
  );
}
