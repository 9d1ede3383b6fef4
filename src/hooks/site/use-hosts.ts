import { createContext, useContext } from "react";

/** The other hosts that this page uses. Its content security policy names them, and no others. */
export interface Hosts {
  /** The server, if it is not at the page's own origin. */
  readonly api: string;
  readonly image: string;
  readonly launch: string;
  readonly mirrors: readonly string[];
}

export const OWN_HOST_ONLY: Hosts = { api: "", image: "", launch: "", mirrors: [] };
export const HostsContext = createContext(OWN_HOST_ONLY);

export function useHosts(): Hosts {
  return useContext(HostsContext);
}

/** Moves a game that this server offers to the page's launch host. A vendor's own address stays. */
export function useLaunchHost<Game extends { readonly url: string }>(
  game: Game | undefined,
): Game | undefined {
  const { api, launch } = useHosts();
  const origin = api || window.location.origin;
  if (!launch || !game?.url.startsWith(`${origin}/`)) return game;
  return { ...game, url: launch + game.url.slice(origin.length) };
}
