import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * A path in the folder of reference material and sample cases that maintainers keep beside the checkout.
 * Where it is absent this says so and gives nothing, and the test skips.
 */
export function sharedPath(relative: string): string | undefined {
  const path = fileURLToPath(new URL(`../../../../shared/${relative}`, import.meta.url));
  if (existsSync(path)) return path;
  console.warn(`Skipping the tests that need ../shared/${relative}.`);
  return undefined;
}
