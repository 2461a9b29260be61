import { isRecord } from "@hana-mcp/command";
import { connectionError } from "../config.ts";
import { type Json, parseJson } from "./text-file.ts";

const tagsOf = (holder: unknown): unknown[] => (isRecord(holder) ? [holder.tags].flat() : []);

function isHana(label: string, service: Json): boolean {
  if (!isRecord(service.credentials) || ["securestore", "sbss"].includes(String(service.plan))) return false;
  const { driver, url } = service.credentials;
  const marks = [label, service.label, ...tagsOf(service), ...tagsOf(service.credentials)];
  return (
    marks.some((mark) => mark === "hana" || mark === "hanatrial") ||
    driver === "com.sap.db.jdbc.Driver" ||
    String(url).startsWith("jdbc:sap:")
  );
}

/** The credentials of the one HANA service in a VCAP_SERVICES value, or nothing if it has none. */
export function hanaService(vcap: unknown, targetContainer: unknown, source: string): Json | undefined {
  const services = typeof vcap === "string" ? parseJson(vcap, `VCAP_SERVICES in ${source}`) : vcap;
  const all = Object.entries(isRecord(services) ? services : {}).flatMap(([label, list]) =>
    [list]
      .flat()
      .filter(isRecord)
      .map((service) => ({ label, service })),
  );
  const candidates = all.filter(({ label, service }) => isHana(label, service)).map(({ service }) => service);
  const names = candidates.map(({ name }) => String(name)).join(", ");
  if (typeof targetContainer === "string" && targetContainer) {
    const target = all.find(
      ({ service }) => service.name === targetContainer || service.instance_name === targetContainer,
    )?.service;
    if (isRecord(target?.credentials)) return target.credentials;
    throw connectionError(
      `TARGET_CONTAINER in ${source} names ${targetContainer}, but its HANA services are: ${names || "none"}.`,
    );
  }
  if (candidates.length > 1)
    throw connectionError(
      `${source} has several HANA services: ${names}. Set TARGET_CONTAINER there to the one that is meant.`,
    );
  return candidates[0]?.credentials as Json | undefined;
}
