import { type ReactNode, useState } from "react";
import { type Hosts, HostsContext, OWN_HOST_ONLY } from "../hooks/use-hosts";
import { isLoaded, useStatus } from "../hooks/use-stores";
import { ImageHostContext } from "../ui/image-host";

/** Picks from the first status, and keeps to it: a page's policy is fixed when the page loads. */
export function HostsProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const status = useStatus();
  const [draw] = useState(Math.random);
  const [hosts, setHosts] = useState<Hosts>(OWN_HOST_ONLY);

  if (hosts === OWN_HOST_ONLY && isLoaded(status)) {
    const { imageCDNs, launchGameCDNs, domainRoute } = status.info;
    const anyOf = (list: readonly string[]): string => list[Math.floor(draw * list.length)] ?? "";
    setHosts({ image: anyOf(imageCDNs), launch: anyOf(launchGameCDNs), mirrors: domainRoute });
  }

  return (
    <HostsContext value={hosts}>
      <ImageHostContext value={hosts.image}>{children}</ImageHostContext>
    </HostsContext>
  );
}
