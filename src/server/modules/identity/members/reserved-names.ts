import unhomoglyph from "unhomoglyph";
import { refusal } from "../../../../protocol/errors";
import type { Settings } from "../../../../protocol/settings";

/** What the house or its staff might be called, in the languages of the countries served by default. */
// prettier-ignore
const TITLES = [
  "customer", "service", "support", "admin", "moderator", "official", "operator", "helpdesk",
  "help center", "help centre", "live chat", "cashier", "system", "security team",
  "serbisyo", "kustomer", "suporta", "tagapangasiwa", "opisyal", "kawani",
  "บริการลูกค้า", "ฝ่ายบริการ", "ศูนย์บริการ", "ลูกค้าสัมพันธ์", "แอดมิน", "เจ้าหน้าที่", "ผู้ดูแล", "ทีมงาน",
  "คอลเซ็นเตอร์", "ซัพพอร์ต",
  "khách hàng", "cskh", "quản trị", "hỗ trợ", "pelanggan", "atendimento", "suporte",
  "客服", "客户服务", "客戶服務", "管理员", "管理員", "官方", "カスタマー", "サポート", "運営", "管理者",
  "고객센터", "고객지원", "운영자", "관리자", "ग्राहक सेवा",
];
/** These are part of ordinary names, so they count only as words of their own. */
const SHORT_TITLES = ["cs", "csr", "mod", "gm", "staff", "help"];
const SHORTEST_BRAND_WITHIN_WORDS = 4;

/** Look-alikes that Unicode's table leaves out: digits, signs and small capitals. */
const STAND_INS = { from: "3457@$!iᴀʙᴅᴇꜰɢʜᴊᴋʟᴍɴᴘʀᴛ", to: "eastasllabdefghjklmnprt" };

/** Letters in black circles, black squares and flags, each run of 26 from A. */
const BOXED_FROM = [0x1f150, 0x1f170, 0x1f1e6];

function plainLetter(letter: string): string {
  const point = letter.codePointAt(0) ?? 0;
  const first = BOXED_FROM.find((start) => point >= start && point < start + 26);
  if (first) return String.fromCharCode(97 + point - first);
  return STAND_INS.to[STAND_INS.from.indexOf(letter)] ?? letter;
}

const plain = (text: string): string => unhomoglyph(Array.from(text, plainLetter).join(""));

/** One form for all texts that look the same, whatever their script, case, marks and spacing. */
function skeletonOf(text: string): string {
  // A capital and its small letter can look like different things, and so can what replaces them.
  return plain(plain(plain(text.normalize("NFKD")).toLowerCase())).replace(
    /[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu,
    "",
  );
}

const withoutRepeats = (skeleton: string): string => skeleton.replace(/(.)\1+/gu, "$1");

const titles = TITLES.map((title) => withoutRepeats(skeletonOf(title)));
const shortTitles = SHORT_TITLES.map(skeletonOf);
const INNOCENT = skeletonOf("badminton");

/** Whether others could take this name for the operator's, or for one of its staff. */
export function posesAsHouse(name: string, brand: string): boolean {
  const house = skeletonOf(brand);
  const words = [name, ...name.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u)].map(skeletonOf);
  if (words.some((word) => word !== "" && [house, ...shortTitles].includes(word))) return true;

  const whole = withoutRepeats(skeletonOf(name).replaceAll(INNOCENT, ""));
  const houses = house.length < SHORTEST_BRAND_WITHIN_WORDS ? [] : [withoutRepeats(house)];
  return [...titles, ...houses].some((title) => whole.includes(title));
}

export function checkNickname(nickname: string, { brand }: Settings): void {
  if (posesAsHouse(nickname, brand)) throw refusal("nickname_reserved");
}
