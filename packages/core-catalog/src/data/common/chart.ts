import type { Attachment } from "@hana-mcp/command";

export interface Chart {
  title: string;
  labels: string[];
  series: { name: string; type: "bar" | "line"; data: (number | null)[] }[];
}

/** ECharts escapes the text that it writes, but XML has no way to hold a control character. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

export async function chartOf({ title, labels, series }: Chart): Promise<Attachment> {
  const { renderSvg } = await import("./chart-renderer.ts");
  const svg = renderSvg({
    animation: false,
    backgroundColor: "#fff",
    title: { text: printable(title), left: "center", top: 8 },
    legend: { bottom: 8 },
    xAxis: { type: "category", data: labels.map(printable), axisLabel: { rotate: 30 } },
    yAxis: { type: "value" },
    series: series.map((each) => ({ ...each, name: printable(each.name), showSymbol: labels.length < 60 })),
  });
  return { type: "image", mimeType: "image/svg+xml", data: Buffer.from(svg).toString("base64") };
}
