import type { ReactNode } from "react";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { Meter } from "../../ui/data/meter";

interface BetMeterProps {
  readonly label: string;
  readonly done: number;
  readonly required: number;
}

/** Valid bet on its way to a target. */
export function BetMeter({ label, done, required }: BetMeterProps): ReactNode {
  const money = useOwnMoney();
  return (
    <Meter label={label} share={done / required} isMet={done >= required}>
      {money(done)} / {money(required)}
    </Meter>
  );
}
