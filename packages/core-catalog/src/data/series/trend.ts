export interface Point {
  x: number;
  y: number;
}

export interface Trend {
  slope: number;
  /** The share of the variance that the line explains. */
  rSquared: number;
  /** The line's value, and the range in which about 95 in 100 observations would lie. */
  predict(x: number): { value: number; low: number; high: number };
}

/** Student's t for 95%, by the first terms of its series in the degrees of freedom. */
const tOf = (freedom: number): number => 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;

export const FEWEST_POINTS = 5;

/** The least-squares line. */
export function trendOf(points: readonly Point[]): Trend {
  const count = points.length;
  const sum = (term: (point: Point) => number): number => points.reduce((total, point) => total + term(point), 0);
  const [meanX, meanY] = [sum(({ x }) => x) / count, sum(({ y }) => y) / count];
  const spread = sum(({ x }) => (x - meanX) ** 2);
  const slope = sum(({ x, y }) => (x - meanX) * (y - meanY)) / spread;
  const line = (x: number): number => meanY + slope * (x - meanX);
  const [unexplained, variation] = [sum(({ x, y }) => (y - line(x)) ** 2), sum(({ y }) => (y - meanY) ** 2)];
  return {
    slope,
    rSquared: variation === 0 ? 1 : 1 - unexplained / variation,
    predict(x) {
      const margin =
        tOf(count - 2) * Math.sqrt((unexplained / (count - 2)) * (1 + 1 / count + (x - meanX) ** 2 / spread));
      return { value: line(x), low: line(x) - margin, high: line(x) + margin };
    },
  };
}
