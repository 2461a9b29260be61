import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connectClient, temporaryFolder } from "@hana-mcp/testkit";
import { onTestFinished } from "vitest";

/** A project with these files and a client on it, both gone when the test ends. */
export async function project(files = {}, options = {}) {
  const [folder, home] = [temporaryFolder(files), temporaryFolder()];
  onTestFinished(() => [folder, home].forEach((each) => each[Symbol.dispose]()));
  const connect = async (more = {}) => {
    const env = { PATH: process.env.PATH, ...options.env, ...more.env };
    const client = await connectClient({
      toolsets: ["hana", "workspace", "shell"],
      cwd: folder.path,
      home: home.path,
      ...options,
      ...more,
      env,
    });
    onTestFinished(() => client[Symbol.asyncDispose]());
    return client;
  };
  const at = (name) => join(folder.path, name);
  const git = (...args) =>
    execFileSync(
      "git",
      ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false", ...args],
      { cwd: folder.path, encoding: "utf8" },
    ).trim();
  return {
    ...(await connect()),
    connect,
    at,
    git,
    home: home.path,
    write: folder.write,
    read: (name, encoding = "utf8") => readFileSync(at(name), encoding),
  };
}

export const NOTEBOOK = `{
 "cells": [
  {
   "cell_type": "markdown",
   "id": "a",
   "metadata": {},
   "source": ["# Größe\\n", "text"]
  },
  {
   "cell_type": "code",
   "execution_count": 3,
   "id": "b",
   "metadata": {"scale": 1.0, "seed": 12345678901234567890},
   "outputs": [
    {"name": "stdout", "output_type": "stream", "text": ["1\\n", "2\\n"]},
    {"data": {"image/png": "AAAA", "text/plain": ["<Figure>"]}, "metadata": {}, "output_type": "display_data"},
    {"ename": "KeyError", "evalue": "x", "output_type": "error", "traceback": ["\\u001b[31mline 1\\u001b[0m"]}
   ],
   "source": "print(1)"
  }
 ],
 "metadata": {"kernelspec": {"language": "python"}, "ratio": 2.0},
 "nbformat": 4,
 "nbformat_minor": 5
}
`;
