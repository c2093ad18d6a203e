import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Session } from '../../src/shared/api/types';
import { call, newContact } from './backstage';

interface Message {
  to: string;
  channel: string;
  text: string;
}

const CODE = /(?<![\w/-])\d{6}(?![\w-])/;

/** The WhatsApp messages and SMS that the product has written to a number, oldest first. */
export async function messagesTo(number: string, matching: RegExp): Promise<Message[]> {
  const folder = join(process.env.E2E_DATA_DIR ?? '', 'messages');
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.json')).sort();
  const messages = await Promise.all(
    names.map(async (name) => JSON.parse(await readFile(join(folder, name), 'utf8')) as Message),
  );
  return messages.filter(({ to, text }) => to.endsWith(number) && matching.test(text));
}

export function codesTo(number: string): Promise<Message[]> {
  return messagesTo(number, CODE);
}

/** The code that `ask` causes to be sent, and its channel. */
export async function codeAfter(
  number: string,
  ask: () => Promise<unknown>,
): Promise<{ code: string; channel?: string }> {
  const { length } = await codesTo(number);
  await ask();
  await expect.poll(() => codesTo(number)).toHaveLength(length + 1);
  const latest = (await codesTo(number)).at(-1);
  return { code: CODE.exec(latest?.text ?? '')?.[0] ?? '', channel: latest?.channel };
}

export async function registerByPhone(): Promise<Session> {
  const { phoneNumber } = newContact();
  const { code } = await codeAfter(phoneNumber, () => call('POST', '/auth/request-code', { phoneNumber }));
  return call('POST', '/auth/register-by-phone', { phoneNumber, code, firstName: 'Salim', lastName: 'Said' });
}
