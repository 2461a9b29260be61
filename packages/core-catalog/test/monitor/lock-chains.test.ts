import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chainsOf, cyclesIn } from "../../src/monitor/lock-chains.ts";

const waitsOf = (owners) =>
  owners.flatMap((owner, id) => (owner === null ? [] : [{ CONNECTION_ID: id, BLOCKED_BY: owner, WAIT_SECONDS: 1 }]));

test("each wait is behind one root, in a cycle, or behind a cycle", async () => {
  const graphs = fc.array(fc.option(fc.nat(11), { freq: 3 }), { minLength: 12, maxLength: 12 });
  await fc.assert(
    fc.property(graphs, (owners) => {
      const pathFrom = (id) => Array.from({ length: 12 }, () => (id = owners[id] ?? id));
      const waits = waitsOf(owners);
      expect(cyclesIn(waits)).toEqual(waits.filter(({ CONNECTION_ID: id }) => pathFrom(id).includes(id)));
      const chains = chainsOf(waits);
      for (const wait of waits) {
        const end = pathFrom(wait.CONNECTION_ID).at(-1);
        expect(chains.filter(({ behind }) => behind.includes(wait)).map(({ root }) => root)).toEqual(
          owners[end] === null ? [end] : [],
        );
      }
    }),
    { seed: 1 },
  );
});
