import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { findFreePort } from '../src/cli/local/launch.js';
import { CLI_ENTRY, startServer } from './rig/processes.js';
import type { Report } from './rig/report.js';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const METRICS = {
  FCP: 'first-contentful-paint',
  LCP: 'largest-contentful-paint',
  TBT: 'total-blocking-time',
  CLS: 'cumulative-layout-shift',
};
const RUNS = 3;
/** A browser that is still starting takes the cores from the page, and that would count as the page's blocking time. */
const SETTLE_MS = 4_000;
const TARGET = 90;

/** One first visit, in a new browser, under Lighthouse's default of a mid-range phone on slow 4G. */
async function audit(url: string): Promise<Result> {
  const port = await findFreePort();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    await sleep(SETTLE_MS);
    const result = await lighthouse(url, {
      port,
      onlyCategories: CATEGORIES,
      disableFullPageScreenshot: true,
    });
    if (!result || result.lhr.runtimeError)
      throw new Error(`Lighthouse could not audit ${url}: ${result?.lhr.runtimeError?.message ?? ''}`);
    return result.lhr;
  } finally {
    await browser.close();
  }
}

function scoreOf(result: Result, category: string): number {
  return Math.round((result.categories[category]?.score ?? 0) * 100);
}

/** Audits the landing page in each language, and judges the run with the median performance. */
export async function auditPages(report: Report, dataDir: string): Promise<void> {
  report.heading(`Lighthouse on the landing page: ${TARGET} or more in each category`);
  const product = await startServer([CLI_ENTRY, 'start', '--no-demo'], { DATA_DIR: dataDir });
  for (const language of ['en', 'ar']) {
    const runs: Result[] = [];
    while (runs.length < RUNS) runs.push(await audit(`${product.origin}/?lang=${language}`));
    const middle = runs.sort((one, other) => scoreOf(one, 'performance') - scoreOf(other, 'performance'))[
      Math.floor(RUNS / 2)
    ] as Result;
    const scores = CATEGORIES.map((category) => `${category} ${scoreOf(middle, category)}`);
    const metrics = Object.entries(METRICS).map(
      ([name, id]) => `${name} ${middle.audits[id]?.displayValue ?? ''}`,
    );
    const machine = `this machine's benchmark index ${middle.environment.benchmarkIndex.toFixed(0)}`;
    const spread = runs.map((run) => scoreOf(run, 'performance')).join(', ');
    report.line(
      CATEGORIES.every((category) => scoreOf(middle, category) >= TARGET),
      `${language}: ${[...scores, ...metrics].join(', ')}; performance of each run ${spread}; ${machine}`,
    );
  }
  await product.process.stop();
}
