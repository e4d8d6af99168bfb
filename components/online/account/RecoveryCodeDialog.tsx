import { Copy, Download } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { copyText, downloadText } from "@/components/ui/files";
import { dismissRecoveryCode } from "@/lib/stores/online/account";

/** Only its button closes it, since the code can't be shown again. */
export function RecoveryCodeDialog({ name, code }: { name: string; code: string }): ReactElement {
  const note = `Tesseract Arena at ${location.origin}\nRecovery code for ${name}: ${code}\n`;
  const done = (
    <Button tone="primary" onClick={dismissRecoveryCode}>
      I have saved it
    </Button>
  );
  return (
    <Dialog title="Your recovery code" size="sm" footer={done}>
      <div className="space-y-3">
        <p className="text-sm text-muted">
          If you lose your password, this sets a new one. It works once, replaces any earlier code, and is
          shown only now. Keep it as private as a password.
        </p>
        <p
          translate="no"
          className="rounded-xl border border-accent/50 bg-accent/10 px-2 py-3 text-center font-mono text-lg font-bold text-accent select-all sm:text-2xl"
        >
          {code}
        </p>
        <div className="flex gap-2 *:grow">
          <Button icon={Copy} onClick={() => copyText(code, "Recovery code")}>
            Copy
          </Button>
          <Button
            icon={Download}
            onClick={() => downloadText("tesseract-arena-recovery-code.txt", note, "text/plain")}
          >
            Download
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
