import { expect, test } from "vitest";
import { buildModel } from "../src/recommend/model.ts";
import { Ranker } from "../src/recommend/ranker.ts";

const [shear, water, milk] = [
  { name: "shear", summary: "Cut the wool of the herd.", intents: ["the herd is too woolly"] },
  { name: "water", summary: "Fill the trough of the herd.", intents: ["the herd is thirsty"] },
  { name: "milk", summary: "Milk the goats of the herd.", intents: ["we need cheese"] },
];

test("a built model serves a catalog that lacks some of its items and has others", () => {
  const ranker = new Ranker([milk, water], buildModel([shear, water]));
  const ranked = (request) => ranker.rank(request, 3).matches.map(({ item }) => item.name);
  expect(ranked("thirsty herd")).toEqual(["water", "milk"]);
  expect(ranked("cheese for the herd")).toEqual(["milk", "water"]);
  expect(ranked("woolly")).toEqual([]);
});
