import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import "swiper/css";
import "swiper/css/a11y";
import { A11y, Autoplay } from "swiper/modules";
import { Swiper, type SwiperClass, type SwiperProps, SwiperSlide } from "swiper/react";
import { IconButton } from "../controls/button";
import styles from "./carousel.module.css";

const MODULES = [A11y, Autoplay];
/** Swiper's own label for a slide is not updated when the slides change. */
const A11Y = { slideLabelMessage: "" };

interface CarouselState {
  readonly swiper: SwiperClass | undefined;
  readonly attach: (swiper: SwiperClass) => void;
  readonly playing: boolean;
  readonly setPlaying: (playing: boolean) => void;
}

/** Joins a carousel to controls that stand elsewhere. It starts paused for reduced motion. */
export function useCarousel(): CarouselState {
  const [swiper, attach] = useState<SwiperClass>();
  const [playing, setPlaying] = useState(
    () => !matchMedia("(prefers-reduced-motion: reduce)").matches,
  );

  useEffect(() => {
    if (!swiper || swiper.destroyed) return;
    if (playing) swiper.autoplay.start();
    else swiper.autoplay.stop();
  }, [swiper, playing]);

  return { swiper, attach, playing, setPlaying };
}

interface CarouselProps<Item> {
  readonly state: CarouselState;
  /** Swiper's own, and how long each view stays. */
  readonly options: SwiperProps & { readonly delayMs: number };
  readonly items: readonly Item[];
  readonly render: (item: Item) => ReactNode;
}

export function Carousel<Item extends { id: string }>({
  state,
  options: { delayMs, ...options },
  items,
  render,
}: CarouselProps<Item>): ReactNode {
  return (
    <Swiper
      className={styles.carousel}
      modules={MODULES}
      autoplay={{ delay: delayMs, pauseOnMouseEnter: true }}
      a11y={A11Y}

      spaceBetween={15}
      {...options}
      onSwiper={state.attach}
      onKeyDown={() => state.setPlaying(false)}
    >
      {items.map((item) => (
        <SwiperSlide key={item.id}>{render(item)}</SwiperSlide>
      ))}
    </Swiper>
  );
}

export function CarouselControls({ state }: { readonly state: CarouselState }): ReactNode {
  const { t } = useTranslation();
  const { swiper, playing, setPlaying } = state;
  return (
    <div className={styles.controls}>
      <IconButton
        size="small"
        icon={ChevronLeft}
        label={t("common.previous")}
        onClick={() => swiper?.slidePrev()}
      />
      <IconButton
        size="small"
        icon={playing ? Pause : Play}
        label={t(playing ? "common.pause" : "common.resume")}
        onClick={() => setPlaying(!playing)}
      />
      <IconButton
        size="small"
        icon={ChevronRight}
        label={t("common.next")}
        onClick={() => swiper?.slideNext()}
      />
    </div>
  );
}
