import { useEffect, type ComponentType, type ReactElement } from "react";
import { create } from "zustand";

/**
 * A component that no first paint needs. Its script is fetched at the first touch or key, so that it is
 * usually there when wanted, and it then appears without the pause that Suspense would add.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactElement | null {
  const useModule = create<{ Loaded?: ComponentType<Props>; fault?: unknown }>(() => ({}));
  const request = (): Promise<void> => load().then((Loaded) => useModule.setState({ Loaded }));

  if (typeof window !== "undefined") {
    // A failure here is met again, and reported, when the component is shown.
    const warm = (): void => void request().catch(() => null);
    for (const input of ["pointerdown", "keydown"]) window.addEventListener(input, warm, { once: true });
  }

  return function OnDemand(props) {
    const { Loaded, fault } = useModule();
    useEffect(() => void request().catch((error: unknown) => useModule.setState({ fault: error })), []);
    if (Loaded) return <Loaded {...props} />;
    if (fault) throw fault;
    return null;
  };
}
