await import("@hana-mcp/sandbox/main");
