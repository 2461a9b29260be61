/** The root certificates that Node trusts, as PEM text. `@sap/hana-client` has none of its own. */
export async function defaultTrustStore(): Promise<string> {
  const tls = await import("node:tls");
  return (tls.getCACertificates?.("default") ?? tls.rootCertificates).join("\n");
}
