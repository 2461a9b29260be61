import { auditLog } from "./audit-log.ts";
import { encryptionStatus } from "./encryption-status.ts";
import { grantChains } from "./grant-chains.ts";
import { inspectUser } from "./inspect-user.ts";
import { certificates, inspectJWT, roles, users } from "./listings.ts";
import { privilegeAnalysis } from "./privilege-analysis.ts";
import { privilegeError } from "./privilege-error.ts";
import { pwdPolicy } from "./pwd-policy.ts";
import { securityScan } from "./security-scan.ts";

export const securityCommands = [
  users,
  roles,
  inspectUser,
  grantChains,
  privilegeAnalysis,
  privilegeError,
  pwdPolicy,
  certificates,
  inspectJWT,
  auditLog,
  encryptionStatus,
  securityScan,
] as const;
