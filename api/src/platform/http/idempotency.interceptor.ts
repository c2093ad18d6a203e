import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { Request, Response } from 'express';
import { concatMap, type Observable, of } from 'rxjs';
import { Refusal } from '../../domain/errors.js';
import { ACTING_FOR } from '../access/acting.js';
import type { Actor } from '../access/actor.js';
import { Transactions } from '../database/transactions.js';
import { SentFile } from '../input/upload.js';
import { sha256 } from '../secrets.js';
import { type CommandIdentity, IdempotencyKeys } from './idempotency-keys.js';

export const KEY_HEADER = 'Idempotency-Key';
const KEY = /^[!-~]{1,255}$/;
/** A structured field's string, which is how the header's draft standard writes a key. */
const QUOTED_KEY = /^"((?:[ !#-[\]-~]|\\["\\]){1,255})"$/;
const MAX_DEPTH = 5;

/** The same for the same content, whatever the order of its fields or a form's boundary. No input reads deeper than this goes. */
function canonical(value: unknown, depth = 0): unknown {
  if (value instanceof SentFile) return [value.originalName, sha256(value.bytes)];
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= MAX_DEPTH) return null;
  return Object.entries(value)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([field, inner]) => [field, canonical(inner, depth + 1)]);
}

/** Makes a command safe to send again. A refusal changes nothing, so it is not kept and its key stays free. */
@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(
    private readonly keys: IdempotencyKeys,
    private readonly transactions: Transactions,
  ) {}

  intercept(
    context: ExecutionContext,
    next: CallHandler,
  ): Observable<unknown> | Promise<Observable<unknown>> {
    const request = context.switchToHttp().getRequest<Request>();
    const sent = request.get(KEY_HEADER);
    if (request.method === 'GET' || request.method === 'HEAD') return next.handle();
    if (sent === undefined) return this.transactions.asCommand(() => next.handle());
    const unquoted = QUOTED_KEY.exec(sent)?.[1]?.replace(/\\(.)/g, '$1');
    if (!unquoted && !KEY.test(sent)) throw new Refusal('invalid_idempotency_key');

    // Visitors have no name to keep their keys apart, and a stranger must not be able to guess at their sign-in by its key.
    const caller = (request.user as Actor | undefined)?.userId ?? [request.ip, request.path];
    const fingerprint = this.keys.digest([
      request.method,
      request.originalUrl,
      canonical(request.body ?? {}),
      ...[request.get(ACTING_FOR) ?? []].flat(),
    ]);
    const response = context.switchToHttp().getResponse<Response>();
    return this.idOf(caller, sent, unquoted).then((_id) =>
      this.handleOnce({ _id, fingerprint }, response, next),
    );
  }

  /** Release 0.1.0 kept a key with its quotes, and a command from before an upgrade must not happen twice. */
  private async idOf(caller: unknown, sent: string, unquoted: string | undefined): Promise<string> {
    const asSent = this.keys.digest([caller, sent]);
    return !unquoted || (await this.keys.isKept(asSent)) ? asSent : this.keys.digest([caller, unquoted]);
  }

  private async handleOnce(
    identity: CommandIdentity,
    response: Response,
    next: CallHandler,
  ): Promise<Observable<unknown>> {
    const earlier = await this.keys.answerTo(identity);
    if (earlier) {
      response.setHeader('Idempotent-Replayed', 'true');
      return of(earlier);
    }
    return this.transactions
      .asCommand(
        () => next.handle(),
        (work) => this.keys.once(identity, work),
      )
      .pipe(
        concatMap(async (answer: unknown) => {
          // The command has happened whether or not its answer can be kept.
          await this.keys.keepAnswer(identity, answer).catch(() => undefined);
          return answer;
        }),
      );
  }
}
