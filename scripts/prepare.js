// npm runs this when it installs the repository from a git URL, and has no other way to get a build.
// It is plain JavaScript, because the Node that runs it may be version 20.
import { spawnSync } from "node:child_process";

// pnpm runs it too, in the middle of the `setup` below. The user agent would not tell them apart, since npm inherits it.
if (process.env.npm_execpath?.endsWith("npm-cli.js"))
  process.exitCode = spawnSync("npm run -s setup", { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
