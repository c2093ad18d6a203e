import type { DriverLabels } from './en';

/** Puts values in the place of a label's `%{names}`. */
export function fill(label: string, values: Record<string, string | number>): string {
  return label.replace(/%\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function stepsKept({ sync }: DriverLabels, count: number): string {
  return fill(count === 1 ? sync.keptOne : sync.keptMany, { count });
}
