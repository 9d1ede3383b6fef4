import { ChevronDown, ListOrdered } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useDateTime } from "../../hooks/formats/use-formats";
import { getResults, getVnResults, type HeldDraw, type Room } from "../../protocol/lottery/calls";
import { areaOf, type LottoArea } from "../../protocol/lottery/areas";
import { Paginator } from "../../ui/controls/paginator";
import { Empty } from "../../ui/layout/placeholder";
import { QueryView } from "../../widgets/query-view";
import { Balls } from "./balls";
import { DrawDetails } from "./draw-details";
import { Panel } from "./panel";
import styles from "./records.module.css";
import { useDrawPages } from "./use-draw-pages";

function Result({ draw, area }: { readonly draw: HeldDraw; readonly area: LottoArea }): ReactNode {
  const { t } = useTranslation();
  const dateTime = useDateTime();
  const [isOpen, setIsOpen] = useState(false);

  return (
    <details className={styles.result} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <span className={styles.lines}>
          <strong>{t("lottery.drawNo", { numero: draw.numero })}</strong>
          {dateTime(draw.drawsAt)}
        </span>
        <Balls number={draw.numbers[0] ?? ""} size="small" />
        <ChevronDown size={16} />
      </summary>
      {isOpen && <DrawDetails draw={draw} area={area} />}
    </details>
  );
}

export function Results({ room }: { readonly room: Room }): ReactNode {
  const { t } = useTranslation();
  const area = areaOf(room.vassalage);
  const { query, page, setPage } = useDrawPages(area === "VN" ? getVnResults : getResults, room);

  return (
    <Panel icon={ListOrdered} title={t("lottery.results")}>
      <QueryView query={query}>
        {({ content, totalPages }) => (
          <>
            {content.length === 0 && <Empty icon={ListOrdered} text={t("games.empty")} />}
            <ul>
              {content.map((draw) => (
                <li key={draw.numero}>
                  <Result draw={draw} area={area} />
                </li>
              ))}
            </ul>
            <Paginator page={page} totalPages={totalPages} onChange={setPage} />
          </>
        )}
      </QueryView>
    </Panel>
  );
}
