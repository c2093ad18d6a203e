import { randomUUID } from 'node:crypto';
import sharp from 'sharp';

export interface Call {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  token?: string;
  body?: Record<string, string | number | boolean | Blob | unknown[]>;
  key?: string;
}

export interface Answer {
  status: number;
  body: { data?: Created; error?: string } & Partial<Created>;
  isReplay: boolean;
}

export interface Created {
  _id: string;
  access_token: string;
}

/** Sends a command that has to succeed, and answers its record. */
export type Send = (call: Call) => Promise<Created>;

export const PASSWORD = 'Bench-password-1';
export const PROOF = new Blob([
  await sharp({ create: { width: 64, height: 64, channels: 3, background: 'white' } })
    .png()
    .toBuffer(),
]);

function encode(body: Call['body'] = {}): FormData | URLSearchParams | Blob {
  if (Object.values(body).some(Array.isArray))
    return new Blob([JSON.stringify(body)], { type: 'application/json' });
  const form = Object.values(body).some((value) => value instanceof Blob)
    ? new FormData()
    : new URLSearchParams();
  for (const [name, value] of Object.entries(body)) form.append(name, value as string);
  return form;
}

export function fetchAnswer(
  origin: string,
  { method, path, token, body, key }: Call,
  signal?: AbortSignal,
): Promise<Response> {
  return fetch(`${origin}/api/v0.1${path}`, {
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...(key && { 'Idempotency-Key': key }) },
    body: method === 'GET' ? undefined : encode(body),
    signal,
  });
}

export async function request(origin: string, call: Call, signal?: AbortSignal): Promise<Answer> {
  const response = await fetchAnswer(origin, call, signal);
  return {
    status: response.status,
    body: (await response.json()) as Answer['body'],
    isReplay: response.headers.has('Idempotent-Replayed'),
  };
}

export function recordIn({ status, body }: Answer, { method, path }: Call): Created {
  if (status >= 300) throw new Error(`${method} ${path} answered ${status} ${String(body.error)}`);
  return body.data ?? (body as Created);
}

/** With a key, as the web app sends its commands. */
export function senderTo(origin: string): Send {
  return async (call) => recordIn(await request(origin, { key: randomUUID(), ...call }), call);
}
