// Likewise for the two libraries that the home page fetches after its first paint.
import { io } from "socket.io-client";
import { A11y, Autoplay } from "swiper/modules";
import { Swiper, SwiperSlide } from "swiper/react";

const socket = io({ autoConnect: false });

export default function Later() {
  return (
    <Swiper modules={[A11y, Autoplay]} onClick={() => socket.connect()}>
      <SwiperSlide>Slide</SwiperSlide>
    </Swiper>
  );
}
