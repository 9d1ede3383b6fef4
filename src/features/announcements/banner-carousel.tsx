import type { ReactNode } from "react";
import type { Banner } from "../../protocol/content/announcement-calls";
import { Carousel, CarouselControls, useCarousel } from "../../ui/layout/carousel";
import { BannerCard } from "../../widgets/site/banner-card";
import styles from "./announcements.module.css";
import { useIsPhone } from "../../ui/layout/use-is-phone";

/** Swiper loops only with this many slides, so two banners are shown twice over. */
const SLIDES_TO_LOOP = 3;

const LOOPING = { slidesPerView: 1.272, speed: 1_000, loop: true, delayMs: 5_000 };
const ONE_BY_ONE = { ...LOOPING, slidesPerView: 1 };

export function BannerCarousel({ banners }: { readonly banners: readonly Banner[] }): ReactNode {
  const carousel = useCarousel();
  const isPhone = useIsPhone();
  const [first, second] = banners;
  const repeats =
    banners.length < SLIDES_TO_LOOP
      ? banners.map((banner) => ({ ...banner, id: `${banner.id} again` }))
      : [];

  return (
    <div className={styles.banners} data-testid="banners">
      {second ? (
        <>
          <Carousel
            state={carousel}
            options={isPhone ? ONE_BY_ONE : LOOPING}
            items={[...banners, ...repeats]}
            render={(banner) => <BannerCard banner={banner} urgent={banner === first} />}
          />
          <div className={styles.controls}>
            <CarouselControls state={carousel} />
          </div>
        </>
      ) : (
        first && <BannerCard banner={first} urgent />
      )}
    </div>
  );
}
