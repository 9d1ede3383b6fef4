import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/use-actions";
import { isLoaded, useLink, useWinners } from "../../hooks/use-stores";
import { Carousel, CarouselControls, useCarousel } from "../../ui/carousel";
import { Empty, Failed, Loading } from "../../ui/placeholder";
import { Section } from "../../ui/section";
import { WinnerCard } from "./winner-card";

const GROUP_SIZE = 4;

function NoWinners(): ReactNode {
  const { t } = useTranslation();
  const { status } = useLink();
  const { refresh } = useActions();
  if (isLoaded(useWinners())) return <Empty icon={Trophy} text={t("winners.empty")} />;
  return status === "offline" ? (
    <Failed text={t("errors.network")} onRetry={refresh} />
  ) : (
    <Loading />
  );
}

export function WinnerBoard(): ReactNode {
  const { t } = useTranslation();
  const { list } = useWinners();
  const carousel = useCarousel();

  return (
    <Section
      icon={Trophy}
      title={t("winners.title")}
      note={t("winners.note")}
      controls={list.length > GROUP_SIZE && <CarouselControls state={carousel} />}
      testId="winner-board"
    >
      {list.length === 0 ? (
        <NoWinners />
      ) : (
        <Carousel
          state={carousel}
          items={list}
          render={(winner) => <WinnerCard winner={winner} />}
        />
      )}
    </Section>
  );
}
