"use client";

import { useRef, type ComponentProps, type ReactElement } from "react";
import { notify } from "@/lib/stores/notices";
import { Button } from "./Button";

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, "onClick"> {
  accept?: string;
  onFile: (file: File) => void;
}

export function FileButton({ accept, onFile, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Clearing lets the same file be chosen again.
          target.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}

export function downloadText(fileName: string, text: string, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

/** Says whether it worked: there is no clipboard over plain http. */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ tone: "success", text: `${what} copied.` });
  } catch {
    notify({
      tone: "info",
      text: "This browser won't let the page copy. Select the text and copy it yourself.",
    });
  }
}
