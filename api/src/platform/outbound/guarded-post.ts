import http, { type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { Injectable } from '@nestjs/common';
import { AddressGuard } from './address-guard.js';

export type PostResult =
  | { failure?: undefined; statusCode: number; retryAfter?: string }
  | { failure: 'private_address' | 'timeout' | 'unreachable' };

interface Post {
  headers: OutgoingHttpHeaders;
  body: string | Buffer;
  answerWithinMs: number;
}

/** A POST to an address that a user gave. Node's own client follows no redirect, and the answer's body is never read. */
@Injectable()
export class GuardedPost {
  constructor(private readonly guard: AddressGuard) {}

  send(address: string, post: Post): Promise<PostResult> {
    return this.call(new URL(address), post).catch((error: unknown) => ({
      failure: error instanceof Error && error.name === 'AbortError' ? 'timeout' : 'unreachable',
    }));
  }

  private async call(url: URL, { headers, body, answerWithinMs }: Post): Promise<PostResult> {
    const addresses = await this.guard.allowedAddressesOf(url);
    if (!addresses) return { failure: 'private_address' };
    const options: http.RequestOptions & { autoSelectFamily: boolean } = {
      method: 'POST',
      headers,
      agent: false,
      signal: AbortSignal.timeout(answerWithinMs),
      autoSelectFamily: true,
      lookup: (_host, _options, answer) => answer(null, addresses),
    };
    return new Promise((resolve, reject) => {
      (url.protocol === 'https:' ? https : http)
        .request(url, options, (response) => {
          resolve({ statusCode: response.statusCode ?? 0, retryAfter: response.headers['retry-after'] });
          response.destroy();
        })
        .on('error', reject)
        .end(body);
    });
  }
}
