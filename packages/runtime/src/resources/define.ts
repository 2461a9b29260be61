import type { Catalog } from "@hana-mcp/command";
import type { Hana } from "../hana.ts";

/** Something to read by its address, as plain data. */
export interface Resource {
  uri: string;
  name: string;
  description?: string;
  mimeType: string;
}

export interface ResourceTemplate extends Omit<Resource, "uri"> {
  /** `{name}` stands for one segment and `{+name}` for any number. */
  uriTemplate: string;
}

export interface ResourceContent {
  uri: string;
  mimeType: string;
  text: string;
}

/** A resource reads only by running commands as its caller, so the policy, the caps and the audit log apply. */
export interface Reader {
  catalog: Catalog;
  run: Hana["run"];
}

/** One resource or, with variables in its address, a family of them. */
export interface ResourceDefinition extends ResourceTemplate {
  /** The members of a family that are worth listing. */
  list?(reader: Reader): Promise<(Omit<Resource, "uri" | "mimeType"> & { values: Record<string, string> })[]>;
  /** Text as it is, or an object as JSON. The values are decoded. */
  read(values: Record<string, string>, reader: Reader): Promise<string | object>;
}
