import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { uploadImage } from "../content/upload-calls";
import { count, id, paging, text, time } from "../fields";
import { answersWithFile } from "../file-call";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";
import { identityBefore } from "./settings";

export const DOCUMENT_KINDS = ["id", "selfie"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];
export const CHECK_STATUSES = ["pending", "approved", "rejected"] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];

const known = z.nullable(z.string());

const identitySchema = z.object({
  status: z.enum(["none", ...CHECK_STATUSES]),
  /** Why it was rejected. */
  reason: known,
  neededBefore: identityBefore,
  /** For how long after the decision the pictures are kept. */
  keptDays: count,
  /** The account's name, which an approved check has set. */
  payeeName: known,
});
export type Identity = z.output<typeof identitySchema>;

/** Gives the state of the member's identity check. */
export const getIdentityCheck = defineCall({
  method: "GET",
  path: "/wps/v2/identity-check",
  access: REAL_ACCOUNTS,
  content: "settings",
  staleOn: ["protection.changed"],
  request: nothing,
  response: identitySchema,
});

/**
 * Uploads the ID or the selfie for the next identity check, as a PNG or JPEG of up to 5 MB. Only
 * staff can read it back. A picture that no check uses is deleted after a day.
 */
export const uploadDocument = defineCall({
  ...uploadImage,
  method: "PUT",
  path: "/wps/v2/identity-check/documents/:kind",
  request: z.extend(uploadImage.request, { kind: z.enum(DOCUMENT_KINDS) }),
});

/**
 * Asks for an identity check, with the name, birthday and number that are on the ID. A member can
 * ask five times a day.
 */
export const requestIdentityCheck = defineCall({
  method: "POST",
  path: "/wps/v2/identity-check",
  access: REAL_ACCOUNTS,
  sealed: true,
  changes: ["queues"],
  request: z.object({ payeeName: text(100), birthday: text(10), idNumber: text(40) }),
  response: identitySchema,
});

const staff = { access: OPERATOR, permission: "checkIdentity" } as const;

/** Lists identity checks: pending ones oldest first, and the others newest first. */
export const listIdentityChecks = defineCall({
  ...staff,
  method: "GET",
  path: "/ops/identity-checks",
  personal: true,
  staleOn: ["queues"],
  request: z.object({ status: z._default(z.enum(CHECK_STATUSES), "pending"), ...paging(20, 100) }),
  response: z.object({
    content: z.array(
      z.object({
        id,
        at: time,
        memberId: id,
        username: z.string(),
        status: z.enum(CHECK_STATUSES),
        reason: known,
        payeeName: z.string(),
        birthday: z.string(),
        /** Null once it has been deleted, with the pictures. */
        idNumber: known,
        /** The account's own name and birthday, where either is another. */
        differsFrom: known,
        /** Another account that was verified by the same document. */
        alsoVerifies: z.nullable(z.object({ id, username: z.string() })),
        documents: z.array(z.object({ id, kind: z.enum(DOCUMENT_KINDS) })),
      }),
    ),
    totalPages: count,
  }),
});

/** Gives one picture of an identity check. */
export const inspectDocument = defineCall({
  ...staff,
  ...answersWithFile,
  method: "GET",
  path: "/ops/identity-documents/:id",
  personal: true,
  request: z.object({ id }),
});

/**
 * Approves an identity check. The account takes the document's name and birthday, which needs
 * `replaceDetails` if it has others. A document, told by its number and birthday, can be approved
 * for only one account.
 *
 * From then on the member is paid only to accounts in that name, even on an earlier withdrawal.
 */
export const approveIdentity = defineCall({
  ...staff,
  method: "POST",
  path: "/ops/identity-checks/:id/approve",
  request: z.object({ id, replaceDetails: z.optional(z.boolean()) }),
  response: z.object({ id }),
});

/** Rejects an identity check, or takes an approval back. The member is told the reason. */
export const rejectIdentity = defineCall({
  ...staff,
  method: "POST",
  path: "/ops/identity-checks/:id/reject",
  request: z.object({ id, reason: text(200) }),
  response: z.object({ id }),
});
