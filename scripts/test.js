// Every check and every test, from a bare clone. The last line adds up the runners' own reports.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApi, buildWeb } from './lib/build.js';
import { failuresAmong, LINT, STATIC_CHECKS } from './lib/checks.js';
import { ensureTestBrowsers } from './lib/chromium.js';
import { ensureClamd } from './lib/clamav.js';
import { succeeds } from './lib/commands.js';
import { readJson } from './lib/files.js';
import { ensureInstalled } from './lib/install.js';
import { runScript } from './lib/script.js';

/** @typedef {{ passed: number, failed: number, isSuccess: boolean }} Outcome */
/** @typedef {Record<'numPassedTests' | 'numFailedTests' | 'numRuntimeErrorTestSuites', number>} JestReport */
/** @typedef {import('@playwright/test/reporter').JSONReport} PlaywrightReport */

await runScript(async () => {
  await ensureInstalled();
  const browsers = await ensureTestBrowsers();
  await ensureClamd();
  // These take the time that the builds and the tests leave idle.
  const checking = [LINT, STATIC_CHECKS].map((commands) => failuresAmong(commands, { isLowPriority: true }));
  await buildApi();
  await buildWeb();
  const failures = await failuresAmong([['node', 'scripts/openapi.js', '--check']]);

  const reportsDir = mkdtempSync(join(tmpdir(), 'luban-reports-'));
  process.once('exit', () => rmSync(reportsDir, { recursive: true }));
  const jest = await runJest(join(reportsDir, 'jest.json'));
  const playwright = await runPlaywright(join(reportsDir, 'playwright.json'), browsers);
  failures.push(...(await Promise.all(checking)).flat());
  if (!jest.isSuccess) failures.push('Failed: npm run test:api');
  if (!playwright.isSuccess) failures.push('Failed: npm run test:e2e');

  const total = `${jest.passed + playwright.passed} passed, ${jest.failed + playwright.failed} failed`;
  console.log(['', ...failures, total].join('\n'));
  if (failures.length > 0) process.exitCode = 1;
});

/**
 * @param {string} reportFile
 * @returns {Promise<Outcome>}
 */
async function runJest(reportFile) {
  const isSuccess = await succeeds(['npm', 'run', 'test:api', '--', '--json', `--outputFile=${reportFile}`]);
  if (!existsSync(reportFile)) return { passed: 0, failed: 0, isSuccess: false };
  const report = /** @type {JestReport} */ (readJson(reportFile));
  // A file that cannot even be loaded has no failed tests, and must not read as "0 failed".
  const failed = report.numFailedTests + report.numRuntimeErrorTestSuites;
  return { passed: report.numPassedTests, failed, isSuccess };
}

/**
 * @param {string} reportFile
 * @param {Record<string, string>} browsers
 * @returns {Promise<Outcome>}
 */
async function runPlaywright(reportFile, browsers) {
  const isSuccess = await succeeds(
    ['playwright', 'test', '-c', 'web/e2e', '--forbid-only', '--reporter=list,json'],
    {
      env: { ...browsers, PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile },
    },
  );
  if (!existsSync(reportFile)) return { passed: 0, failed: 0, isSuccess: false };
  const { stats, errors } = /** @type {PlaywrightReport} */ (readJson(reportFile));
  return { passed: stats.expected + stats.flaky, failed: stats.unexpected + errors.length, isSuccess };
}
