import { Copy } from "lucide-react";
import { useRef, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { copyText } from "@/components/ui/files";
import { useLoaded } from "@/components/ui/use-loaded";
import { findOrigin } from "@/lib/stores/online/sharing";

export interface SharedAddress {
  url: string;
  isLocalOnly: boolean;
}

/** A page's address as others must type it; null until that is known. */
export function useSharedAddress(path: string): SharedAddress | null {
  const found = useLoaded(findOrigin);
  const origin = found?.ok ? found.value : null;
  return found && { url: (origin ?? location.origin) + path, isLocalOnly: origin === null };
}

export function ShareLink({ label, address }: { label: string; address: SharedAddress }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const copy = (): void => {
    field.current?.select();
    void copyText(address.url, label);
  };
  return (
    <div className="space-y-2">
      <div className="flex gap-2">
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={address.url}
          className="field w-0 flex-1 text-sm"
          onFocus={({ target }) => target.select()}
        />
        <Button icon={Copy} onClick={copy}>
          Copy
        </Button>
      </div>
      {address.isLocalOnly && (
        <p className="text-sm text-muted">
          This link works only on this computer. To let your network in, start the game with{" "}
          <code className="whitespace-nowrap text-ink">--host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}
