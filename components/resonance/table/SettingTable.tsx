import type { ReactElement } from "react";
import { Loading } from "@/components/ui/Placeholder";

export function SettingTable(): ReactElement {
  return (
    <main className="starfield h-dvh">
      <Loading label="Setting the table" />
    </main>
  );
}
