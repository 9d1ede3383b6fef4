import { useEffect, useEffectEvent, useState } from "react";

/** Takes a file that is dropped on this page or on its frame. Returns whether one is held over them. */
export function useFileDrop(frame: Window | undefined, onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFile);

  useEffect(() => {
    const follow = (drag: DragEvent): void => {
      if (!drag.dataTransfer?.types.includes("Files")) return;
      drag.preventDefault();
      setOver(drag.type === "dragover");
      const [file] = drag.dataTransfer.files;
      if (drag.type === "drop" && file) take(file);
    };
    const listen = (method: "addEventListener" | "removeEventListener"): void => {
      for (const target of [window, frame])
        for (const type of ["dragover", "dragleave", "drop"])
          target?.[method](type, follow as EventListener);
    };
    listen("addEventListener");
    return () => listen("removeEventListener");
  }, [frame]);

  return isOver;
}
