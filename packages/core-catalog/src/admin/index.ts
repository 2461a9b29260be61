import { activateHDI } from "./activate-hdi.ts";
import { containers } from "./containers.ts";
import { createContainer, createContainerUsers } from "./create-container.ts";
import { createJWT } from "./create-jwt.ts";
import { createXSAAdmin, massUsers } from "./create-users.ts";
import { dropContainer } from "./drop-container.ts";
import { createGroup, dropGroup } from "./groups.ts";
import { adminHDI, adminHDIGroup } from "./hdi-administrators.ts";
import { massGrant } from "./mass-grant.ts";

export const adminCommands = [
  containers,
  createContainer,
  createContainerUsers,
  dropContainer,
  createGroup,
  dropGroup,
  adminHDI,
  adminHDIGroup,
  activateHDI,
  createXSAAdmin,
  massUsers,
  massGrant,
  createJWT,
] as const;
