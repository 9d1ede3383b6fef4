import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { isLoaded, useLink, useWinners } from "../../hooks/data/use-stores";
import { Carousel, CarouselControls, useCarousel } from "../../ui/layout/carousel";
import { Empty, Failed, Loading } from "../../ui/layout/placeholder";
import { Section } from "../../ui/layout/section";
import { WinnerCard } from "./winner-card";

const GROUP_SIZE = 4;

/** It rewinds instead of looping, so that a new winner never moves the view. */
const IN_GROUPS = {
  delayMs: 4_000,
  speed: 300,
  rewind: true,
  breakpoints: {
    0: { slidesPerView: 2, slidesPerGroup: 2 },
    1000: { slidesPerView: GROUP_SIZE, slidesPerGroup: GROUP_SIZE },
  },
};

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
          options={IN_GROUPS}
          items={list}
          render={(winner) => <WinnerCard winner={winner} />}
        />
      )}
    </Section>
  );
}
