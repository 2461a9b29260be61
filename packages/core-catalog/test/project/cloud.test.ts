import { readFileSync, statSync } from "node:fs";
import { columnOf, connectClient, recordsIn, startSandbox, temporaryFolder } from "@hana-mcp/testkit";
import { describe, expect, test } from "vitest";
import { cloudVariables, INSTANCES, installStandIns, keyReply, page, TEST_SUBACCOUNT } from "./cloud.ts";

async function loggedIn(replies = {}, options = {}) {
  const folder = temporaryFolder();
  const calls = installStandIns(folder, replies);
  const client = await connectClient({ env: cloudVariables(folder), cwd: folder.path, allowAdmin: true, ...options });
  const changes = () => calls().filter((words) => ["PATCH", "update", "target"].some((word) => words.includes(word)));
  const close = () => client[Symbol.asyncDispose]().then(folder[Symbol.dispose]);
  return { ...client, calls, changes, [Symbol.asyncDispose]: close };
}

describe.skipIf(process.platform === "win32")("with stand-ins for cf and btp", () => {
  test("each listing asks for its own plan in the targeted space, page by page", async () => {
    const kinds = {
      hdi: "service_plan_names=hdi-shared",
      sbss: "service_plan_names=sbss",
      securestore: "service_plan_names=securestore",
      schemaInstances: "service_plan_names=schema",
      ups: "type=user-provided",
    };
    const pages = Object.entries(kinds).flatMap(([name, filter]) =>
      [1, 2].map((at) => [
        `${INSTANCES}${filter}&per_page=5000&page=${at}`,
        { ...page(`${name}-${at}`), pagination: { total_pages: 2 } },
      ]),
    );
    await using cloud = await loggedIn(Object.fromEntries(pages));
    await Promise.all(
      Object.keys(kinds).map(async (name) =>
        expect(columnOf(await cloud.run(name), "NAME")).toEqual([`${name}-1`, `${name}-2`]),
      ),
    );
    expect((await cloud.fail("hdi", { cf: false })).message).toContain("XS Advanced");
  });

  test("an error of the API is no empty list, and a missing program says what to install", async () => {
    await using cloud = await loggedIn({
      [INSTANCES]: { errors: [{ title: "CF-InvalidAuthToken", detail: "Invalid" }] },
    });
    expect((await cloud.fail("hdi")).causes[0]).toContain("cf login");
    using empty = temporaryFolder();
    await using bare = await connectClient({ env: { PATH: empty.path } });
    expect((await bare.fail("hc")).causes).toEqual([
      expect.stringContaining("Install the SAP BTP"),
      expect.stringContaining("cf login"),
    ]);
  });

  test("hc lists each instance of either program once, with no secret", async () => {
    await using cloud = await loggedIn();
    const result = await cloud.run("hc");
    expect(recordsIn(result).map(({ NAME, STATE }) => `${NAME} ${STATE}`)).toEqual([
      "--help; $(x) stopped",
      "main running",
      "free stopped",
    ]);
    expect(JSON.stringify([result, await cloud.run("btpInfo")])).not.toContain("Hidden");
  });

  test("hc still lists an instance whose parameters cannot be read", async () => {
    await using cloud = await loggedIn({ "cf curl /v3/service_instances/guid-0/parameters": { stderr: "Forbidden" } });
    expect(columnOf(await cloud.run("hc"), "STATE")).toEqual(["stopped", "unknown", "stopped"]);
  });

  test("an instance is changed by its id, whatever its name", async () => {
    await using cloud = await loggedIn();
    await Promise.all(["--help; $(x)", "main"].map((name) => cloud.run("hcStart", { name })));
    await cloud.run("hcStart", { name: "free" });
    expect(cloud.changes().map((words) => words.join(" "))).toEqual([
      'cf curl /v3/service_instances/guid-1 -X PATCH -d {"parameters":{"data":{"serviceStopped":false}}}',
      'btp update services/instance --id id-free --subaccount sub-1 --parameters {"data":{"serviceStopped":false}}',
    ]);
  });

  test("hcStop needs one instance, a confirmation, and its name in --write-to", async () => {
    await using cloud = await loggedIn({}, { writeTo: ["main"] });
    const errors = await Promise.all([
      cloud.fail("hcStop", { confirm: true }),
      cloud.fail("hcStop", { name: "main" }),
      cloud.fail("hcStart", { name: "free" }),
      cloud.fail("btp", { subaccount: TEST_SUBACCOUNT }),
    ]);
    expect(errors.map(({ category }) => category)).toEqual([
      "PARAMETER_ERROR",
      "CONFIRMATION_REQUIRED",
      "NOT_ALLOWED",
      "NOT_ALLOWED",
    ]);
    await cloud.run("hcStop", { name: "main", dryRun: true });
    expect(cloud.changes()).toEqual([]);
    await cloud.follow(errors[1].suggestions[0]);
    expect(cloud.changes()[0].at(-1)).toContain('"serviceStopped":true');
  });

  test("accounts and subscriptions are listed, and a subaccount is chosen by name", async () => {
    await using cloud = await loggedIn();
    expect((await cloud.run("btpInfo")).subaccount).toEqual({ id: "sub-1", name: "Development" });
    expect(columnOf(await cloud.run("btpTarget"), "DIRECTORY")).toEqual(["", "Quality"]);
    expect(columnOf(await cloud.run("sub"), "URL")).toEqual(["https://tools.example"]);
    await cloud.run("btp", { sa: "-test" });
    expect(cloud.changes()).toEqual([["btp", "target", "--subaccount", TEST_SUBACCOUNT]]);
  });

  test("a service key goes to a private file that connects, and is never replaced unasked", async () => {
    await using hana = await startSandbox([], { empty: true });
    await using cloud = await loggedIn({
      "cf service-key db db-key": keyReply({ credentials: hana.connection }),
      "cf service-key db cut": { stdout: '{"password":"Hidden-4', stderr: "Broken pipe" },
    });
    const saved = await cloud.run("serviceKey", { instance: "db", encrypt: false });
    expect(JSON.stringify(saved)).not.toContain(hana.connection.password);
    expect(statSync(saved.file).mode & 0o777).toBe(0o600);
    expect(readFileSync(saved.file, "utf8")).toContain('"sslValidateCertificate": true');
    expect((await cloud.follow(saved.nextSteps[0])).user).toBe(hana.connection.user);
    expect((await cloud.fail("serviceKey", { instance: "db" })).message).toContain("exists already");
    expect((await cloud.fail("serviceKey", { instance: "db", overwrite: true })).category).toBe(
      "CONFIRMATION_REQUIRED",
    );
    expect(JSON.stringify(await cloud.fail("serviceKey", { instance: "db", key: "cut", save: false }))).not.toContain(
      "Hidden",
    );
    await cloud.fail("serviceKey", { instance: "--help", save: false });
    expect(cloud.calls().flat()).not.toContain("--help");
  });

  test("a remote caller runs no program", async () => {
    await using cloud = await loggedIn({}, { remote: true });
    for (const name of ["hc", "hdi", "btpInfo", "sub", "btpTarget"])
      expect((await cloud.fail(name)).category).toBe("NOT_ALLOWED");
    expect(cloud.calls()).toEqual([]);
  });
});
