import { spawn } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { ScriptError } from './script.js';

/** @typedef {import('node:child_process').SpawnOptions & { isLowPriority?: boolean }} SpawnOptions */

export const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Starts a command, with the project's own tools on the PATH and `options.env` added to the environment.
 * @param {string[]} command
 * @param {SpawnOptions} [options]
 * @returns {import('node:child_process').ChildProcess}
 */
export function startCommand([executable = '', ...args], options = {}) {
  const PATH = [resolve('node_modules/.bin'), process.env.PATH].join(delimiter);
  const child = spawn(executable, args, {
    stdio: 'inherit',
    ...options,
    env: { ...process.env, PATH, ...options.env },
  });
  if (options.isLowPriority && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  return child;
}

/**
 * Runs a command to its end. A signal to stop is passed on to it, and then ends this process too.
 * @param {string[]} command
 * @param {SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export async function succeeds(command, options) {
  const child = startCommand(command, options);
  /** @type {(signal: NodeJS.Signals) => void} */
  const stopWithChild = (signal) => {
    child.once('exit', () => process.exit(128 + constants.signals[signal]));
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stopWithChild);
  try {
    return await new Promise((settle) => {
      child.once('exit', (code) => settle(code === 0));
      child.once('error', (error) => {
        console.error(error.message);
        settle(false);
      });
    });
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stopWithChild);
  }
}

/**
 * @param {string[]} command
 * @param {SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(command, options) {
  if (!(await succeeds(command, options))) throw new ScriptError(`Failed: ${command.join(' ')}`);
}
