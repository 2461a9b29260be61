export { type NearName, nearNames } from "./near-names.ts";
