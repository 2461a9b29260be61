const BUCKET_SECONDS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 45, Number.POSITIVE_INFINITY];

type Samples = Iterable<readonly [suffix: string, value: number]>;

function family(name: string, type: string, help: string, samples: Samples): string {
  const lines = [...samples].map(([suffix, value]) => `${name}${suffix} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join("")}`;
}

const count = (counts: Map<string, number>, labels: string): unknown =>
  counts.set(labels, (counts.get(labels) ?? 0) + 1);

/** Prometheus metrics. No label holds a caller's text, so they stay few and can be read without a token. */
export class Metrics {
  readonly #requests = new Map<string, number>();
  readonly #calls = new Map<string, number>();
  readonly #buckets = BUCKET_SECONDS.map((most) => ({ most, calls: 0 }));
  #seconds = 0;

  request(route: string, status: number): void {
    count(this.#requests, `{route="${route}",status="${status}"}`);
  }

  call(outcome: string, seconds: number): void {
    count(this.#calls, `{outcome="${outcome}"}`);
    this.#seconds += seconds;
    for (const bucket of this.#buckets) if (seconds <= bucket.most) bucket.calls++;
  }

  text({ calls, pools, streams }: Record<"calls" | "pools" | "streams", number>): string {
    const gauge = (name: string, help: string, value: number): string => family(name, "gauge", help, [["", value]]);
    const { rss, heapUsed } = process.memoryUsage();
    return [
      family("hana_mcp_http_requests_total", "counter", "Requests that have ended.", this.#requests),
      family("hana_mcp_calls_total", "counter", "Tool calls, by ok or the error's category.", this.#calls),
      family("hana_mcp_call_duration_seconds", "histogram", "Time until a tool call is answered.", [
        ...this.#buckets.map(
          ({ most, calls }) => [`_bucket{le="${Number.isFinite(most) ? most : "+Inf"}"}`, calls] as const,
        ),
        ["_sum", this.#seconds],
        ["_count", this.#buckets.at(-1)!.calls],
      ]),
      gauge("hana_mcp_running_calls", "Calls and jobs that are running.", calls),
      gauge("hana_mcp_pools", "Sets of credentials with open sessions.", pools),
      gauge("hana_mcp_open_streams", "Open SSE streams.", streams),
      gauge("process_resident_memory_bytes", "Resident memory.", rss),
      gauge("nodejs_heap_size_used_bytes", "JavaScript heap in use.", heapUsed),
    ].join("");
  }
}
