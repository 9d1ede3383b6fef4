import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "../../ui/controls/button";
import { toDataUrl } from "../../ui/browser/data-url";

interface FileButtonProps {
  readonly label: string;
  readonly accept: string;
  readonly quiet?: boolean;
  readonly busy?: boolean;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, accept, quiet, busy, onFile }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        {...(quiet ? { size: "small", variant: "quiet" } : { variant: "primary" })}
        icon={Upload}
        busy={busy}
        onClick={() => input.current?.click()}
      >
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // So that the same file can be chosen again, once it has been corrected.
          target.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}

export async function toBase64(file: Blob): Promise<string> {
  return (await toDataUrl(file)).split("base64,")[1] ?? "";
}
