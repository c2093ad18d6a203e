export function percentile(values: number[], fraction: number): number {
  return [...values].sort((one, other) => one - other)[Math.ceil(values.length * fraction) - 1] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** The median of some rounds' figures, with the least and the most. */
export function withSpread(values: number[]): string {
  return `${median(values).toFixed(2)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Prints each finding as it comes, and remembers those that miss their target. */
export class Report {
  readonly misses: string[] = [];

  heading(text: string): void {
    console.log(`\n${text}`);
  }

  line(isMet: boolean, text: string): void {
    console.log(`  ${isMet ? 'ok  ' : 'MISS'} ${text}`);
    if (!isMet) this.misses.push(text);
  }

  detail(text: string): void {
    console.log(`         ${text}`);
  }

  end(): never {
    console.log(this.misses.length > 0 ? `\n${this.misses.length} missed.` : '\nAll met.');
    process.exit(this.misses.length > 0 ? 1 : 0);
  }
}
