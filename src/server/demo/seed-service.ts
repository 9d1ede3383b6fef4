import { saveSettings } from "../modules/settings";
import type { Tx } from "../services";

/** Only into a new database. Every address is the demo's own, so none of them is dead. */
export async function seedService(tx: Tx): Promise<void> {
  if (await tx.db.selectFrom("members").select("id").limit(1).executeTakeFirst()) return;

  await saveSettings(tx, {
    customerService: [{ csType: "LIVECHAT", url: "/support" }],
    resources: { android: "/download#android", licence: "/specimen-licence.svg" },
  });
}
