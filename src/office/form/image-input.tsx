import { type ReactNode, useState } from "react";
import { useCommand } from "../../hooks/data/use-command";
import { publishImage } from "../../protocol/content/image-calls";
import { MAX_IMAGE_BYTES } from "../../protocol/content/upload-calls";
import { refusal, toCallError } from "../../protocol/errors";
import { LOCAL_PATH } from "../../protocol/service/addresses";
import { TextField, type TextFieldProps } from "../../ui/form/form";
import { Thumbnail } from "../parts/cells";
import { FileButton, toBase64 } from "../parts/file-button";
import { useWords } from "../use-words";

/** A picture's address, which an upload fills in. */
export function ImageInput(input: TextFieldProps & { readonly value: string }): ReactNode {
  const words = useWords();
  const publishing = useCommand(publishImage);
  const [upload, setUpload] = useState<{ busy?: true; problem?: string }>({});

  async function publish(file: File): Promise<void> {
    setUpload({ busy: true });
    try {
      if (file.size > MAX_IMAGE_BYTES) throw refusal("image_too_large");
      if (file.size === 0) throw refusal("not_an_image");
      input.onChange((await publishing.submit({ data: await toBase64(file) })).url);
      setUpload({});
    } catch (error) {
      setUpload({ problem: words.refusal(toCallError(error)) });
    }
  }

  return (
    <TextField
      {...input}
      autoComplete="off"
      error={upload.problem ?? input.error}
      onChange={(value) => {
        setUpload({});
        input.onChange(value);
      }}
      prefix={LOCAL_PATH.test(input.value) && <Thumbnail src={input.value} small />}
      suffix={
        <FileButton
          quiet
          label={words.t("form.upload")}
          accept="image/png,image/jpeg"
          busy={upload.busy}
          onFile={(file) => void publish(file)}
        />
      }
    />
  );
}
