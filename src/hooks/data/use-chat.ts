import { useEffect } from "react";
import { useSnapshot } from "valtio/react";
import type { Room } from "../../../streams/feeds/chat";
import { useRuntime } from "./runtime-context";

/** The chat room, kept current for as long as the component is shown. */
export function useChat(): Room {
  const { stores, watchChat } = useRuntime();

  useEffect(() => {
    watchChat(true);
    return () => watchChat(false);
  }, [watchChat]);

  return useSnapshot(stores.chat.state);
}
