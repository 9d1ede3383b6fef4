import type { ReactNode } from "react";
import { type HelpTopic, useHelp } from "../../hooks/site/use-help";

interface HelpLinkProps {
  readonly topic: HelpTopic;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** Opens an article without leaving the page. It can be opened in a new tab too. */
export function HelpLink({ topic, ...anchor }: HelpLinkProps): ReactNode {
  const openHelp = useHelp();
  return (
    <a
      href={`/help#${topic}`}
      onClick={(click) => {
        if (click.metaKey || click.ctrlKey || click.shiftKey) return;
        click.preventDefault();
        openHelp(topic);
      }}
      {...anchor}
    />
  );
}
