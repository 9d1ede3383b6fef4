import { type ReactNode, useEffect, useRef, useState } from "react";

/** How far outside the screen counts as near, so that it has loaded by the time it is reached. */
const MARGIN = "50%";

/** Renders what it holds from when it first nears the screen. Until then `className` should give it room. */
export function WhenNear({
  className,
  children,
}: {
  readonly className?: string;
  readonly children: ReactNode;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);

  useEffect(() => {
    if (isNear || !box.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some(({ isIntersecting }) => isIntersecting)) setNear(true);
      },
      { rootMargin: MARGIN },
    );
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [isNear]);

  return (
    <div ref={box} className={className}>
      {isNear && children}
    </div>
  );
}
