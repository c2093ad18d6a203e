import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { succeeds } from './commands.js';
import { installFromDebian, isRootOnDebian, onPath } from './debian.js';
import { ScriptError } from './script.js';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** The same engine without a browser's own windows, which cost more than most pages do. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const PROBE_TIMEOUT_MS = 30_000;

/**
 * The path of a Chromium for the browser tests, installed now if the machine has none.
 * @returns {Promise<string>}
 */
export async function ensureChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (runs(resolve(setting))) return resolve(setting);
    throw new ScriptError(`CHROMIUM_PATH is ${setting}, which is not a browser that runs.`);
  }
  const path = (await findChromium()) ?? (await installChromium());
  if (path) return path;
  throw new ScriptError(
    'The browser tests need Chromium, and none could be installed. Put one on the PATH or set CHROMIUM_PATH.',
  );
}

/**
 * The settings that name the browsers for the tests. One that the user names is used for all of them.
 * @returns {Promise<Record<string, string>>}
 */
export async function ensureTestBrowsers() {
  const whole = await ensureChromium();
  if (process.env.CHROMIUM_PATH) return { CHROMIUM_PATH: whole };
  if (isRootOnDebian() && !onPath([HEADLESS_SHELL]).some(runs)) await installFromDebian(HEADLESS_SHELL);
  return { CHROMIUM_PATH: whole, CHROMIUM_SHELL_PATH: onPath([HEADLESS_SHELL]).find(runs) ?? whole };
}

/** @returns {Promise<string | undefined>} */
async function findChromium() {
  const { chromium } = await import('@playwright/test');
  return [...onPath(BROWSER_NAMES), chromium.executablePath()].find(runs);
}

/** @returns {Promise<string | undefined>} */
async function installChromium() {
  if (isRootOnDebian()) await installFromDebian('chromium');
  else await succeeds(['playwright', 'install', '--no-shell', 'chromium']);
  return findChromium();
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function runs(path) {
  return existsSync(path) && spawnSync(path, ['--version'], { timeout: PROBE_TIMEOUT_MS }).status === 0;
}
