import type { Session } from "../engine/session.ts";
import type { Row } from "../system-views/define.ts";
import { administrationOf } from "./state.ts";

function scopesOf(session: Session): [string, boolean][] {
  const sees = session.database.catalog.security.readsCatalog(session.user);
  return sees ? Object.entries(administrationOf(session).encrypted) : [];
}

export const ENCRYPTION_ROWS = {
  M_ENCRYPTION_OVERVIEW: (session: Session): Row[] =>
    scopesOf(session).map(([SCOPE, active]) => ({
      SCOPE,
      IS_ENCRYPTION_ACTIVE: active,
      LAST_CHANGE_TIME: session.database.started,
      CONFIGURATION_CONTROL: "LOCAL DATABASE",
    })),
  ENCRYPTION_ROOT_KEYS: (session: Session): Row[] =>
    scopesOf(session).map(([ROOT_KEY_TYPE, active]) => ({
      ROOT_KEY_TYPE,
      CREATE_TIMESTAMP: session.database.started,
      IS_CONSISTENT: true,
      RESET_COUNT: 0,
      IS_USED: active,
      ROOT_KEY_STATUS: "ACTIVE",
      IN_BACKUP: active,
    })),
};
