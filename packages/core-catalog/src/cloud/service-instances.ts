import { defineCommand, param } from "@hana-mcp/command";
import * as z from "zod";
import { cfInstances, cfParameter, cfSpace, operationText, refuseXs, STAND_INS } from "./cf-api.ts";

interface InstanceListing<Name extends string> {
  name: Name;
  aliases: readonly string[];
  /** Completes "List the …". */
  what: string;
  tags: readonly string[];
  useCases: readonly string[];
  intents: readonly string[];
  related: readonly string[];
  filter: Record<string, string>;
  /** Its service keys are database logins. */
  hasLogins?: boolean;
}

function defineInstanceListing<const Name extends string>({
  what,
  filter,
  hasLogins,
  tags,
  ...facts
}: InstanceListing<Name>) {
  return defineCommand({
    ...facts,
    category: "hana-cloud",
    summary: `List the ${what} of the Cloud Foundry space that cf targets.`,
    notes: [STAND_INS],
    tags: [...tags, "service instance", "cloud foundry"],
    effect: "read",
    offline: true,
    input: () => z.object({ cf: cfParameter(), ...param.paging() }),
    parameterAliases: { cmd: "cf" },
    examples: [
      {
        title: `List the ${what}`,
        args: {},
        expect: "The org and space, and each instance with its last operation.",
        tips: ["cf target -s SPACE chooses the space."],
      },
    ],
    async run({ cf }, context) {
      refuseXs(cf);
      const target = await cfSpace(context);
      const instances = await cfInstances(context, target, filter);
      return {
        org: target.org,
        space: target.space,
        columns: ["NAME", "LAST_OPERATION", "CREATED", "UPDATED", "ID"],
        rows: instances.map((each) => [
          each.name,
          operationText(each.last_operation),
          each.created_at ?? null,
          each.updated_at ?? null,
          each.guid,
        ]),
      };
    },
    nextSteps: ({ rows: [first] }) => [
      hasLogins &&
        first && { why: `Connect the project to ${first[0]}.`, command: "serviceKey", args: { instance: first[0] } },
      { why: "See whether the database runs.", command: "hc" },
    ],
  });
}

export const hdi = defineInstanceListing({
  name: "hdi",
  aliases: ["hdiInstances", "hdiinstances", "hdiServices", "listhdi", "hdiservices", "hdis"],
  what: "HDI container service instances (plan hdi-shared)",
  tags: ["hdi", "hdi-shared"],
  useCases: ["Find the instance to bind a CAP project to", "See whether creating a container has failed"],
  intents: [
    "list the HDI service instances in my space",
    "which hdi-shared services exist in Cloud Foundry",
    "cf services, only the HDI containers",
    "which container instance can I cds bind to",
    "did the MTA deployment create its hdi-shared instance",
    "HDI instances on BTP",
    "name of the service instance behind my CAP app's database",
    "show hdi-shared instances whose creation failed",
    "how many HDI services does this space have",
    "leftover HDI service instances from old deployments",
    "HDI-Serviceinstanzen im Space auflisten",
    "Welche hdi-shared-Instanzen gibt es",
    "hdi-shared services in this cf space",
    "which HDI instances does Cloud Foundry know of",
  ],
  related: ["containers", "serviceKey", "schemaInstances"],
  filter: { service_plan_names: "hdi-shared" },
  hasLogins: true,
});

export const schemaInstances = defineInstanceListing({
  name: "schemaInstances",
  aliases: ["schemainstances", "schemaServices", "listschemas", "schemaservices"],
  what: "service instances of the plan schema",
  tags: ["schema plan"],
  useCases: ["Find the plain schemas that apps are bound to", "Get an instance's name for serviceKey"],
  intents: [
    "list the service instances of plan schema",
    "which schema services exist in my cf space",
    "plain schema instances, not HDI",
    "cf services with the hana schema plan",
    "which schema service is the Java app bound to",
    "schema plan instances on BTP",
    "did cf create-service hana schema succeed",
    "schemas that the service broker created in this space",
    "find the schema service instance to make a key for",
    "how many schema-plan services do we have",
    "Serviceinstanzen mit dem Plan schema anzeigen",
    "Welche Schema-Services gibt es im Space",
    "cf services with the plan schema",
    "plain schema service instances, not HDI, in my space",
  ],
  related: ["hdi", "serviceKey", "schemas"],
  filter: { service_plan_names: "schema" },
  hasLogins: true,
});

export const securestore = defineInstanceListing({
  name: "securestore",
  aliases: [
    "secureStoreInstances",
    "securestoreinstances",
    "secureStoreServices",
    "listSecureStore",
    "securestoreservices",
    "securestores",
  ],
  what: "secure store service instances (plan securestore)",
  tags: ["secure store"],
  useCases: ["See which apps have a secure store", "Check that one exists before a deployment"],
  intents: [
    "list the secure store instances",
    "which securestore services exist in my space",
    "cf services with the plan securestore",
    "does the app have a HANA secure store service",
    "service instances for storing encrypted key-value pairs",
    "was the securestore instance created",
    "secure store services on BTP",
    "name of the secure store to bind in mta.yaml",
    "how many secure stores does this space have",
    "unused securestore instances",
    "Secure-Store-Instanzen auflisten",
    "Welche Services mit dem Plan securestore gibt es",
    "which securestore instances are in the space",
    "credential store services on the hana broker",
  ],
  related: ["sbss", "hdi"],
  filter: { service_plan_names: "securestore" },
});

export const sbss = defineInstanceListing({
  name: "sbss",
  aliases: ["sbssInstances", "sbssinstances", "sbssServices", "listsbss", "sbssservices", "sbsss"],
  what: "service broker security support instances (plan sbss)",
  tags: ["sbss", "service broker"],
  useCases: ["Find the credential store of a service broker", "Check that one exists before a deployment"],
  intents: [
    "list the sbss instances",
    "which service broker security support services exist",
    "cf services with the plan sbss",
    "where does our service broker keep its generated credentials",
    "was the sbss instance created",
    "SBSS services in my Cloud Foundry space",
    "name of the sbss service to bind the broker to",
    "does this space have an sbss service",
    "hana sbss plan instances on BTP",
    "unused sbss instances",
    "SBSS-Instanzen auflisten",
    "Welche Services mit dem Plan sbss gibt es",
    "instances of the sbss plan",
    "service broker security support services in cf",
  ],
  related: ["securestore", "hdi"],
  filter: { service_plan_names: "sbss" },
});

export const ups = defineInstanceListing({
  name: "ups",
  aliases: ["upsInstances", "upsinstances", "upServices", "listups", "upsservices"],
  what: "user-provided service instances",
  tags: ["user-provided", "cups"],
  useCases: ["Find the grantor service of a cross-schema access", "See which services were made by hand"],
  intents: [
    "list the user-provided services",
    "which UPS exist in my space",
    "services that were made with cf cups",
    "is there a grantor service for my hdbgrants file",
    "user provided service for cross-schema access",
    "the deployment says the user-provided service is not found",
    "hand-made service instances in Cloud Foundry",
    "what did create-user-provided-service create",
    "name of the UPS to reference in mta.yaml",
    "service instances that no broker manages",
    "Benutzerdefinierte Services im Space auflisten",
    "Welche User-Provided Services gibt es",
    "which user-provided services are in the space",
    "services made with cf cups",
    "the grantor service for cross-schema access",
  ],
  related: ["hdi", "schemaInstances"],
  filter: { type: "user-provided" },
});
