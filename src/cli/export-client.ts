import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { webOrigin } from "../server/config";
import { StartupError } from "../server/startup-error";

/** The lab, the back office and the sandbox's pages, which the server serves itself. */
const LEFT_OUT = ["replay", "admin", "src"];

/** Copies the built portal for a static host. Older assets stay, for the tabs that are still open. */
export async function exportClient(
  clientDir: string,
  folder: string,
  apiOrigin: string,
): Promise<void> {
  if (!webOrigin.safeParse(apiOrigin).success)
    throw new StartupError("API_ORIGIN: must be an origin, such as https://api.example.com");
  const { origin } = new URL(apiOrigin);

  const page = (await readFile(join(clientDir, "index.html"), "utf8"))
    .replace('name="api-origin" content="', `$&${origin}`)
    .replace('rel="manifest" href="', `$&${origin}`);
  try {
    await mkdir(folder, { recursive: true });
    await cp(clientDir, folder, {
      recursive: true,
      filter: (path) => ![...LEFT_OUT, "index.html"].includes(relative(clientDir, path)),
    });
    await writeFile(join(folder, "index.html"), page);
  } catch (error) {
    throw new StartupError(`${folder} cannot be written`, error);
  }
}
