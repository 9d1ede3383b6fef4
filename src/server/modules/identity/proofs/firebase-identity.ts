import { refusal } from "../../../../protocol/errors";
import { type FirebaseIdentity, FRESH_MINUTES, readIdToken } from "../../../providers/firebase";
import type { Services } from "../../../services";
import { tally } from "./tallies";

/** Whom an ID token stands for. Each sign-in at Firebase is taken once. */
export async function spendIdToken(
  { db, config, installation }: Services,
  token: string,
): Promise<FirebaseIdentity> {
  const { firebase } = installation.settings;
  if (!firebase) throw refusal("feature_off");

  const identity = await readIdToken(token, firebase.projectId, config);
  if (!firebase.providers.includes(identity.provider)) throw refusal("feature_off");
  if ((await tally(db, `firebase:${identity.signIn}`, 2 * FRESH_MINUTES)) > 1) {
    throw refusal("invalid_id_token");
  }
  return identity;
}
