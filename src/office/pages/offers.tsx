import type { ReactNode } from "react";
import { useDateTime, useMoney } from "../../hooks/formats/use-formats";
import { createMission, listMissions, replaceMission } from "../../protocol/rewards/mission-calls";
import { createGoods, listGoods, replaceGoods } from "../../protocol/rewards/point-calls";
import {
  createPromotion,
  listPromotions,
  replacePromotion,
} from "../../protocol/rewards/promotion-calls";
import type { Prize } from "../../protocol/rewards/prizes";
import { Noted } from "../../ui/data/table";
import { column, Pictured, usePercent, useWording } from "../parts/cells";
import { Collection } from "../parts/listing";
import { useWords } from "../use-words";

function PrizeName({ prize }: { readonly prize: Prize }): ReactNode {
  const { choice } = useWords();
  const money = useMoney();
  return prize.form === "cash" ? money(prize.amount) : choice("form", prize.form);
}

export function Promotions(): ReactNode {
  const words = useWords();
  const { t, choice } = words;
  const [wording, percent, dateTime] = [useWording(), usePercent(), useDateTime()];
  return (
    <Collection<typeof listPromotions>
      call={listPromotions}
      input={{ pageSize: 20 }}
      create={createPromotion}
      replace={replacePromotion}
      label={t("pages.promotions.title")}
      adding={t("content.add.campaign")}
      columns={[
        column(words, "title", ({ url, texts, category }) => (
          <Pictured src={url} note={choice("category", category)}>
            {wording(texts).title}
          </Pictured>
        )),
        column(words, "offer", ({ offer }) => choice("kind", offer.kind)),
        column(words, "prize", ({ offer }) =>
          offer.kind === "deposit" ? percent(offer.ratePpm) : <PrizeName prize={offer.prize} />,
        ),
        column(words, "endsAt", ({ endsAt }) => endsAt && dateTime(endsAt)),
      ]}
    />
  );
}

export function Missions(): ReactNode {
  const words = useWords();
  const { t, choice } = words;
  const [wording, money] = [useWording(), useMoney()];
  return (
    <Collection<typeof listMissions>
      call={listMissions}
      input={{}}
      create={createMission}
      replace={replaceMission}
      label={t("pages.missions.title")}
      adding={t("content.add.mission")}
      form={{ scope: "mission" }}
      columns={[
        column(words, "title", ({ texts, period }) => (
          <Noted note={choice("period", period)}>{wording(texts).title}</Noted>
        )),
        column(words, "goal", ({ goal }) => (
          <Noted note={choice("metric", goal.metric)}>
            {goal.metric === "validBet" ? money(goal.amount) : goal.count}
          </Noted>
        )),
        column(words, "prize", ({ prize }) => <PrizeName prize={prize} />),
      ]}
    />
  );
}

export function Goods(): ReactNode {
  const words = useWords();
  const [wording, money] = [useWording(), useMoney()];
  return (
    <Collection<typeof listGoods>
      call={listGoods}
      input={{}}
      create={createGoods}
      replace={replaceGoods}
      label={words.t("pages.goods.title")}
      adding={words.t("content.add.goods")}
      form={{ scope: "goods", contested: ["stock"] }}
      columns={[
        column(words, "name", (row) => (
          <Pictured src={row.imageUrl}>{wording(row.texts).name}</Pictured>
        )),
        column(words, "points", ({ points }) => points.toLocaleString("en"), true),
        column(words, "amount", ({ amount }) => money(amount), true),
        column(words, "stock", ({ stock }) => stock.toLocaleString("en"), true),
      ]}
    />
  );
}
