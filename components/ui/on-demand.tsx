import dynamic from "next/dynamic";
import type { ComponentType, ReactElement } from "react";
import { untilLoaded } from "@/lib/stores/loading";

/** A component whose script is fetched when it is first shown. If that fails, the page goes on, says so and tries again. */
export function onDemand<Props>(
  load: () => Promise<ComponentType<Props>>,
  { loading }: { loading?: () => ReactElement } = {},
): ComponentType<Props> {
  return dynamic(() => untilLoaded(load), { ssr: false, loading });
}
