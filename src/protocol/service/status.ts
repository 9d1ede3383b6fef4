import * as z from "zod/mini";
import { time } from "../fields";
import { csType } from "./settings";

/** The last characters of a customer service `path` are the key to the rest. */
export const PATH_KEY_LENGTH = 8;

const origins = z.array(z.string());
const link = z.optional(z.string());

/** What the status's `info` says about reaching the portal and its staff. */
export const serviceInfo = {
  customerService: z.array(z.object({ csType, path: z.string() })),
  resources: z.object({
    ios: link,
    android: link,
    facebook: link,
    whatsapp: link,
    telegram: link,
    licence: link,
  }),
  mainDomain: z.nullable(z.string()),
  domainRoute: origins,
  imageCDNs: origins,
  launchGameCDNs: origins,
  analyticsId: z.nullable(z.string()),
};
export type ServiceInfo = z.output<z.ZodMiniObject<typeof serviceInfo>>;

export const NO_SERVICE_INFO: ServiceInfo = {
  customerService: [],
  resources: {},
  mainDomain: null,
  domainRoute: [],
  imageCDNs: [],
  launchGameCDNs: [],
  analyticsId: null,
};

/** Whether the portal is open to this reader. */
export const serviceState = {
  maintenance: z.boolean(),
  maintenanceUntil: z.nullable(time),
  /** Always false on a socket, since a blocked reader has none. */
  regionRestriction: z.boolean(),
  /** Only by REST: the topic is the same for everyone. */
  location: z.optional(z.object({ ip: z.string() })),
};

export const OPEN_FOR_SERVICE = {
  maintenance: false,
  maintenanceUntil: null,
  regionRestriction: false,
};
