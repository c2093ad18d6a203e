import { existsSync } from 'node:fs';
import { installFromDebian, isRootOnDebian, onPath } from './debian.js';
import { ScriptError } from './script.js';

/** @returns {string | undefined} */
export function findClamd() {
  return [...onPath(['clamd']), '/usr/sbin/clamd'].find((path) => existsSync(path));
}

/**
 * The tests of scanning run ClamAV's own daemon, with one signature of their own.
 * @returns {Promise<void>}
 */
export async function ensureClamd() {
  if (!findClamd() && isRootOnDebian()) await installFromDebian('clamav-daemon', ['--no-install-recommends']);
  if (!findClamd())
    throw new ScriptError("The tests need ClamAV's daemon. Install it, so that clamd is on the PATH.");
}
