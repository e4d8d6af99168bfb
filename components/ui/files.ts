import { notify } from "@/lib/stores/notices";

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
