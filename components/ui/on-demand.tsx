import { useEffect, useEffectEvent, type ComponentType, type ReactElement } from "react";
import { create } from "zustand";
import { isLoadFailure, reportLoadFailure, untilLoaded } from "@/lib/stores/loading";

interface Options {
  /** Shown until the component has loaded. */
  loading?: ComponentType;
  /** Fetches its script at the first touch or key, so that it is usually there when wanted. */
  preload?: boolean;
}

/**
 * A component whose script is fetched when it is first shown. If that fails, the page goes on and says so: a
 * component with an `onClose` is closed, to be opened again, and any other is retried until it arrives.
 * `next/dynamic` would throw instead, and never try again.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { loading: Placeholder, preload }: Options = {},
): (props: Props) => ReactElement | null {
  const useModule = create<{ Loaded?: ComponentType<Props>; fault?: unknown }>(() => ({}));
  const request = (): Promise<void> => load().then((Loaded) => useModule.setState({ Loaded }));

  if (preload && typeof window !== "undefined") {
    // A failure here is met again, and reported, when the component is shown.
    const warm = (): void => void request().catch(() => null);
    for (const input of ["pointerdown", "keydown"]) window.addEventListener(input, warm, { once: true });
  }

  return function OnDemand(props) {
    const { Loaded, fault } = useModule();
    const fetchScript = useEffectEvent(() => {
      const { onClose } = props as { onClose?: () => void };
      (onClose ? request() : untilLoaded(request)).catch((error: unknown) => {
        if (!isLoadFailure(error)) return useModule.setState({ fault: error });
        reportLoadFailure();
        onClose?.();
      });
    });
    useEffect(() => {
      if (!Loaded) fetchScript();
    }, [Loaded]);

    if (Loaded) return <Loaded {...props} />;
    if (fault) throw fault;
    return Placeholder ? <Placeholder /> : null;
  };
}
