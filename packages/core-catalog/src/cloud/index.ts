import { btp, btpInfo, btpTarget, sub } from "./accounts.ts";
import { hc, hcStart, hcStop } from "./hana-cloud.ts";
import { hdi, sbss, schemaInstances, securestore, ups } from "./service-instances.ts";
import { serviceKey } from "./service-key.ts";

export const cloudCommands = [
  btp,
  btpInfo,
  btpTarget,
  sub,
  hc,
  hcStart,
  hcStop,
  hdi,
  sbss,
  securestore,
  schemaInstances,
  ups,
  serviceKey,
] as const;
