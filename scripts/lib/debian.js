import { existsSync, readFileSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { succeeds } from './commands.js';

/**
 * @param {string} name
 * @param {string[]} [options]
 * @returns {Promise<void>}
 */
export async function installFromDebian(name, options = []) {
  console.log(`Installing ${name} for the tests`);
  await succeeds(['apt-get', 'update']);
  await succeeds(['apt-get', 'install', '--yes', ...options, name], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/**
 * @param {string[]} names
 * @returns {string[]}
 */
export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name)));
}

/**
 * Debian itself: on Ubuntu the package is only a pointer to a snap.
 * @returns {boolean}
 */
export function isRootOnDebian() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}
