/** Which windows get the phone layout: a phone upright or on its side. CSS says `@media (--phone)`. */
export const PHONE = "(width < 700px), (width < 960px) and (height < 480px) and (pointer: coarse)";
