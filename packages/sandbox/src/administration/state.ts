import type { Database } from "../engine/database.ts";
import type { Row } from "../system-views/define.ts";

export interface Certificate {
  id: number;
  subject: string;
  issuer: string;
  validFrom: Date;
  validUntil: Date;
  pem?: string;
  comment?: string;
}

export interface Pse {
  id: number;
  owner: string;
  certificates: string[];
  purpose?: string;
  providers: string[];
}

export interface AuditPolicy {
  status: string;
  level: string;
  actions: string[];
  active: boolean;
}

export interface Created {
  creator: string;
  created: Date;
}

/** What an administrator keeps besides users and roles. Everything is keyed by its name. */
export class Administration {
  readonly certificates = new Map<string, Certificate>();
  readonly pses = new Map<string, Pse>();
  readonly jwtProviders = new Map<string, { issuer: string; claim: string; owner: string }>();
  readonly auditPolicies = new Map<string, AuditPolicy>();
  readonly auditEntries: Row[] = [];
  readonly encrypted = { PERSISTENCE: true, LOG: true, BACKUP: true };
  readonly containerGroups = new Map<string, Created>();
  readonly containers = new Map<string, Created & { group: string }>();
  /** Whether the tenant has HDI's service. */
  diserver = false;
}

const states = new WeakMap<Database, Administration>();

export function administrationOf({ database }: { database: Database }): Administration {
  if (!states.has(database)) states.set(database, new Administration());
  return states.get(database)!;
}
