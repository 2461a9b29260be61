packages: [packages/*, apps/*]
# The driver, SQLite and esbuild ship their binaries, so their install scripts are not needed.
allowBuilds: { "@photostructure/sqlite": false, "@sap/hana-client": false, esbuild: false, node: true }
nodeVersion: 24.24.0
shellEmulator: true
# A test client needs this package. Where SAP's driver can find it, it wraps every call for tracing.
hoistPattern: ["*", "!@opentelemetry/api"]
