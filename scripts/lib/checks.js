import { succeeds } from './commands.js';

/** It takes as long as all the other checks together, so it runs beside them. */
export const LINT = [['eslint', '.']];

/** The other checks that need no build, save the API's types, which building it checks anyway. */
export const STATIC_CHECKS = [
  ['prettier', '--check', '.'],
  ['knip'],
  ['tsc', '--noEmit', '-p', 'web'],
  ['tsc', '--noEmit', '-p', 'web/src/app/worker'],
  ['tsc', '--noEmit', '-p', 'web/src/areas/driver/worker'],
  ['tsc', '--noEmit', '-p', 'scripts'],
  ['tsc', '--noEmit', '-p', 'api/bench'],
];

/**
 * Runs all the commands, so that one run shows every problem, and names those that failed.
 * @param {string[][]} commands
 * @param {import('./commands.js').SpawnOptions} [options]
 * @returns {Promise<string[]>}
 */
export async function failuresAmong(commands, options) {
  const failures = [];
  for (const command of commands) {
    console.log(`> ${command.join(' ')}`);
    if (!(await succeeds(command, options))) failures.push(`Failed: ${command.join(' ')}`);
  }
  return failures;
}
