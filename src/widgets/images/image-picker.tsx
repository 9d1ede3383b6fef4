import { ImagePlus, X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { errorText } from "../../i18n/error-text";
import { MAX_IMAGE_BYTES, MAX_IMAGES, uploadImage } from "../../protocol/content/upload-calls";
import { ownRefusal, toCallError } from "../../protocol/errors";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { Button, IconButton } from "../../ui/controls/button";
import { toDataUrl } from "../../ui/browser/data-url";
import { Alert } from "../../ui/form/alert";
import styles from "./images.module.css";

export interface PickedImage {
  /** The upload's. */
  readonly id: string;
  readonly name: string;
  readonly dataUrl: string;
}

interface ImagePickerProps {
  readonly images: readonly PickedImage[];
  readonly max?: number;
  /** Sends one, in base64, if it is not an ordinary upload. */
  readonly send?: (input: { data: string }) => Promise<{ id: string }>;
  readonly onChange: (change: (images: readonly PickedImage[]) => readonly PickedImage[]) => void;
}

/** Uploads images as they are chosen. One that is refused is named, and the others are kept. */
export function ImagePicker({
  images,
  onChange,
  max = MAX_IMAGES,
  send,
}: ImagePickerProps): ReactNode {
  const { t } = useTranslation();
  const uploading = useCommand(uploadImage);
  const chooser = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [problems, setProblems] = useState<readonly string[]>([]);

  async function upload(file: File): Promise<PickedImage> {
    if (file.size > MAX_IMAGE_BYTES) throw ownRefusal("image_too_large");
    if (file.size === 0) throw ownRefusal("not_an_image");
    const dataUrl = await toDataUrl(file);
    const { id } = await (send ?? uploading.submit)({
      data: dataUrl.slice(dataUrl.indexOf(",") + 1),
    });
    return { id, name: file.name, dataUrl };
  }

  async function add(files: readonly File[]): Promise<void> {
    const room = max - images.length;
    const refused = files.length > room ? [t("images.tooMany", { max })] : [];
    setBusy(true);
    for (const file of files.slice(0, room)) {
      await upload(file).then(
        (image) => onChange((before) => [...before, image]),
        (error: unknown) => refused.push(`${file.name}: ${errorText(t, toCallError(error))}`),
      );
    }
    setProblems([...new Set(refused)]);
    setBusy(false);
  }

  return (
    <>
      <Toolbar>
        {images.map((image) => (
          <span key={image.id} className={styles.picked}>
            <img src={image.dataUrl} alt={image.name} className={styles.thumbnail} />
            <IconButton
              size="small"
              icon={X}
              label={t("images.remove", { name: image.name })}
              onClick={() => onChange((before) => before.filter((other) => other !== image))}
            />
          </span>
        ))}
        {images.length < max && (
          <Button icon={ImagePlus} busy={busy} onClick={() => chooser.current?.click()}>
            {t("images.add")}
          </Button>
        )}
      </Toolbar>
      <input
        ref={chooser}
        hidden
        multiple={max > 1}
        type="file"
        accept="image/png,image/jpeg"
        onChange={({ target }) => {
          void add([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      {max > 1 && <Hint>{t("images.rules", { max })}</Hint>}
      {problems.map((problem) => (
        <Alert key={problem}>{problem}</Alert>
      ))}
    </>
  );
}
