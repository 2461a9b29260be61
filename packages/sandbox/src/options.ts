export interface SandboxOptions {
  /** 0 picks a free port. */
  port: number;
  password: string;
  /** Milliseconds by which every reply is delayed. */
  latency: number;
  scenario: "healthy" | "troubled";
  platform: "cloud" | "on-premise";
  database: string;
  /** What `M_DATABASE.USAGE` says. */
  usage: string;
  /** Leave out the demo data. */
  empty: boolean;
  /** PEM files. With both, only TLS is served. */
  tlsCert?: string;
  tlsKey?: string;
  /** A PEM file with the RSA key that signs accepted JWTs. A token's `sub` names the user. */
  jwtKey?: string;
}

export const DEFAULTS: SandboxOptions = {
  port: 0,
  password: "Sandbox123",
  latency: 0,
  scenario: "healthy",
  platform: "cloud",
  database: "SBX",
  usage: "DEVELOPMENT",
  empty: false,
};

export const ADMIN = "SYSTEM";
export const HOST = "hana-mcp-sandbox";
export const SYSTEM_ID = "SBX";

export function versionOf({ platform }: SandboxOptions): string {
  return platform === "cloud" ? "4.00.000.00.1740000000" : "2.00.080.00.1720000000";
}

export function flagOf(option: string): string {
  return option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
