import { Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAnnouncements } from "../../../hooks/site/use-announcements";
import { useLanguage } from "../../../hooks/formats/use-language";
import { useQuery } from "../../../hooks/data/use-query";
import { useLogin } from "../../../hooks/data/use-stores";
import {
  type Activity,
  getActivities,
  getPromotions,
  type Promotion,
} from "../../../protocol/rewards/promotion-calls";
import { promotionCategory } from "../../../protocol/rewards/promotion-terms";
import { Stack } from "../../../ui/layout/blocks";
import { Chips } from "../../../ui/controls/choices";
import { Modal } from "../../../ui/overlays/modal";
import { Empty } from "../../../ui/layout/placeholder";
import { SafeHtml } from "../../../ui/media/safe-html";
import { PageTitle } from "../../../ui/layout/section";
import { QueryView } from "../../../widgets/query-view";
import { UnlessExcluded } from "../unless-excluded";
import { PromotionCard } from "./promotion-card";
import { InHistory } from "../../../widgets/back-closes-dialogs";
import { PromotionDialog } from "./promotion-dialog";
import styles from "./promotions.module.css";
import { StatusTag } from "./status-tag";
import { useChosen } from "./use-chosen";

/** `news` holds the announcements of kind `promotion`, which there is nothing to join in. */
const CATEGORIES = ["all", ...promotionCategory.options, "news"] as const;
type Category = (typeof CATEGORIES)[number];

interface BoardProps {
  readonly promotions: readonly Promotion[];
  readonly activities?: readonly Activity[];
}

function Board({ promotions, activities = [] }: BoardProps): ReactNode {
  const { t } = useTranslation();
  const news = useAnnouncements().data?.promotion ?? [];
  const { id: chosenId, close } = useChosen();
  const [wanted, setWanted] = useState<Category>("all");
  if (promotions.length + news.length === 0)
    return <Empty icon={Sparkles} text={t("promotions.none")} />;

  const inCategory = (category: Category) => ({
    offers: promotions.filter((offer) => category === "all" || category === offer.category),
    articles: category === "all" || category === "news" ? news : [],
  });
  const filled = CATEGORIES.filter((name) => Object.values(inCategory(name)).flat().length > 0);
  const category = filled.includes(wanted) ? wanted : "all";
  const { offers, articles } = inCategory(category);

  const activityOf = ({ id }: Promotion) => activities.find((own) => own.promotionId === id);
  const chosen = promotions.find(({ id }) => id === chosenId);
  const article = news.find(({ id }) => id === chosenId);

  return (
    <Stack>
      <Chips
        label={t("promotions.category")}
        value={category}
        choices={filled.map((value) => ({ value, label: t(`promotions.categories.${value}`) }))}
        onChange={setWanted}
      />
      <ul className={styles.grid}>
        {offers.map((offer) => (
          <PromotionCard
            key={offer.id}
            {...offer}
            category={t(`promotions.categories.${offer.category}`)}
          >
            <StatusTag status={(activityOf(offer) ?? offer).status} />
          </PromotionCard>
        ))}
        {articles.map((item) => (
          <PromotionCard key={item.id} {...item} category={item.promotionType} />
        ))}
      </ul>
      <InHistory>
        {chosen && (
          <PromotionDialog promotion={chosen} activity={activityOf(chosen)} onClose={close} />
        )}
        {article && (
          <Modal size="wide" title={article.title} onClose={close}>
            <SafeHtml html={article.content} />
          </Modal>
        )}
      </InHistory>
    </Stack>
  );
}

function MemberBoard({ promotions }: BoardProps): ReactNode {
  const query = useQuery(getActivities, {});
  return (
    <QueryView query={query}>
      {({ activities }) => <Board promotions={promotions} activities={activities} />}
    </QueryView>
  );
}

export function PromotionsPage(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const { language } = useLanguage();
  const query = useQuery(getPromotions, { language }, { keepPrevious: true });
  const Shown = member && member.role !== "trial" ? MemberBoard : Board;

  return (
    <>
      <PageTitle icon={Sparkles}>{t("promotions.title")}</PageTitle>
      <UnlessExcluded>
        <QueryView query={query}>{({ promotions }) => <Shown promotions={promotions} />}</QueryView>
      </UnlessExcluded>
    </>
  );
}
