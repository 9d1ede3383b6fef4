import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import styles from "./bet-slip.module.css";

const DIGITS = Array.from("0123456789");
const PLACES = ["hundreds", "tens", "units"] as const;

interface DigitPickerProps {
  /** One entry for each place, and empty where nothing is picked yet. */
  readonly digits: readonly string[];
  readonly onChange: (digits: string[]) => void;
}

export function DigitPicker({ digits, onChange }: DigitPickerProps): ReactNode {
  const { t } = useTranslation();
  const name = useId();

  return (
    <div className={styles.picker}>
      {PLACES.slice(-digits.length).map((place, index) => (
        <div key={place} role="radiogroup" aria-labelledby={name + place} className={styles.row}>
          <span id={name + place}>{t(`lottery.places.${place}`)}</span>
          <div className={styles.digits}>
            {DIGITS.map((digit) => (
              <label key={digit}>
                <input
                  type="radio"
                  name={name + place}
                  checked={digits[index] === digit}
                  onChange={() => onChange(digits.with(index, digit))}
                />
                {digit}
              </label>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
