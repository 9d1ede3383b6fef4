import { type ReactNode, useState } from "react";
import { LanguageButton } from "../../features/preferences/language-button";
import { useLanguage } from "../../hooks/formats/use-language";
import { Later } from "../loading/later";

/** The language menu, whose code is not needed until its button is pressed. */
export function LanguageSwitch(): ReactNode {
  const [isPressed, setPressed] = useState(false);
  const button = (
    <LanguageButton {...useLanguage()} aria-haspopup="menu" onClick={() => setPressed(true)} />
  );
  if (!isPressed) return button;
  return <Later meanwhile={button}>{({ LanguageMenu }) => <LanguageMenu startsOpen />}</Later>;
}
