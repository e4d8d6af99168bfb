import type { ReactElement } from "react";
import { Loading } from "@/components/ui/Placeholder";

export function Launching(): ReactElement {
  return (
    <main className="starfield h-dvh">
      <h1 className="sr-only">Card Combat</h1>
      <Loading label="Readying your ship" />
    </main>
  );
}
