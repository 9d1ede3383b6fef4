import { type ReactNode, useMemo, useState } from "react";
import { type Hosts, HostsContext, OWN_HOST_ONLY } from "../hooks/site/use-hosts";
import { isLoaded, useStatus } from "../hooks/data/use-stores";
import { apiOrigin } from "../transport/api-origin";
import { ImageHostContext } from "../ui/media/image-host";

function hostsOfPage(): Hosts {
  const api = apiOrigin();
  return { ...OWN_HOST_ONLY, api: api === window.location.origin ? "" : api };
}

/** Picks from the first status, and keeps to it: a page's policy is fixed when the page loads. */
export function HostsProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const status = useStatus();
  const [draw] = useState(Math.random);
  const [first] = useState(hostsOfPage);
  const [hosts, setHosts] = useState(first);

  if (hosts === first && isLoaded(status)) {
    const { imageCDNs, launchGameCDNs, domainRoute } = status.info;
    const anyOf = (list: readonly string[]): string => list[Math.floor(draw * list.length)] ?? "";
    setHosts({
      api: first.api,
      image: anyOf(imageCDNs),
      launch: anyOf(launchGameCDNs),
      mirrors: domainRoute,
    });
  }

  const pictureHosts = useMemo(() => [hosts.image || hosts.api, hosts.api], [hosts]);

  return (
    <HostsContext value={hosts}>
      <ImageHostContext value={pictureHosts}>{children}</ImageHostContext>
    </HostsContext>
  );
}
