import { Fragment, type ReactNode } from "react";
import { type Playing, usePlay } from "../../hooks/games/use-play";
import { useLogin } from "../../hooks/data/use-stores";

interface PlayingGateProps {
  readonly children: (playing: Playing) => ReactNode;
  /** What a visitor gets for a game that needs a login. It goes on by itself once there is one. */
  readonly forVisitor: ReactNode;
}

/** Shows the game that the address names, afresh for each game and each member. */
export function PlayingGate({ children, forVisitor }: PlayingGateProps): ReactNode {
  const { playing } = usePlay();
  const { status, member } = useLogin();
  if (!playing) return null;
  if (!playing.trial && status !== "signedIn") return status === "visitor" && forVisitor;
  return (
    <Fragment key={[playing.nodeId, playing.trial || member?.id].join()}>
      {children(playing)}
    </Fragment>
  );
}
