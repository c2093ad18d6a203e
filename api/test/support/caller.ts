import { requireDocumented } from './openapi.js';
import { race } from './races.js';

const API = '/api/v0.1';

function encode(body) {
  if (body === undefined) return {};
  if (body instanceof FormData) return { body };
  if (
    Object.values(body)
      .flat()
      .some((value) => value instanceof Blob)
  )
    return { body: form(body) };
  return { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };
}

export function form(fields) {
  const data = new FormData();
  for (const [name, values] of Object.entries(fields))
    for (const value of [values].flat()) if (value !== undefined) data.append(name, value);
  return data;
}

/** Someone calling over HTTP. A body goes as JSON, or as a multipart form when it holds a file. */
export class Caller {
  constructor(url, user, headers = {}) {
    Object.assign(this, { url, user, headers, id: user?._id });
  }

  with(headers) {
    return new Caller(this.url, this.user, { ...this.headers, ...headers });
  }

  async fetch(path, init = {}) {
    const authorization = this.user && { Authorization: `Bearer ${this.user.access_token}` };
    const response = await fetch(this.url + path, {
      ...init,
      headers: { ...authorization, ...this.headers, ...init.headers },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    const answer = {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(bytes) : undefined,
    };
    if (answer.body?.status === 'error') requireDocumented(init.method ?? 'GET', path, answer);
    return answer;
  }

  send(method, path, body) {
    return this.fetch(API + path, { method, ...encode(body) });
  }

  get(path, query) {
    return this.send('GET', query ? `${path}?${new URLSearchParams(query)}` : path);
  }

  post(path, body) {
    return this.send('POST', path, body);
  }

  put(path, body) {
    return this.send('PUT', path, body);
  }

  delete(path, body) {
    return this.send('DELETE', path, body);
  }

  open(filePath) {
    return this.fetch(`/uploads${filePath}`);
  }

  /** The wording of my notifications, newest first and without the marks that isolate names. */
  async notices() {
    const notifications = await ok(this.get('/notifications/my-notifications'));
    return notifications.map(({ content }) => content.replace(/[\u2068\u2069]/g, ''));
  }
}

/** The record of a call that has to succeed. */
export async function ok(call) {
  const { status, body } = await call;
  if (status >= 300) throw new Error(`Expected success, got ${status} ${JSON.stringify(body)}`);
  return body?.status === 'success' ? body.data : body;
}

export async function refused(call, status, key, field) {
  const { status: answered, body } = await call;
  expect({ status: answered, body }).toMatchObject({
    status,
    body: { status: 'error', error: key, message: key, ...(field && { errors: { [field]: key } }) },
  });
}

/** How each of several calls ended, in a fixed order. */
export function endings(answers) {
  return answers.map(({ status, body }) => (status < 300 ? 'ok' : body.error)).sort();
}

/** How each of several racing calls ended. */
export async function outcomes(calls) {
  return endings(await race(calls));
}
