// Stands in for cf and btp. It logs each call, and answers from the replies beside it: the longest key that starts the call.
const { appendFileSync, readFileSync } = require("node:fs");
const { basename, join } = require("node:path");

const words = [basename(__filename), ...process.argv.slice(2)];
appendFileSync(join(__dirname, "calls.jsonl"), `${JSON.stringify(words)}\n`);
const replies = JSON.parse(readFileSync(join(__dirname, "replies.json"), "utf8"));
const call = decodeURIComponent(words.join(" "));
const [key] = Object.keys(replies)
  .filter((start) => call.startsWith(start))
  .sort((a, b) => b.length - a.length);
const reply = key ? replies[key] : { stderr: "Unknown command." };
if (reply.stderr) {
  console.log(reply.stdout ?? "FAILED");
  console.error(reply.stderr);
  process.exitCode = 1;
} else console.log(typeof reply === "string" ? reply : JSON.stringify(reply, undefined, 2));
