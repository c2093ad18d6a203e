import { setTimeout as sleep } from 'node:timers/promises';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { Request, Response } from 'express';
import multer, { MulterError } from 'multer';
import type { Observable } from 'rxjs';
import { LIMITS } from '../../domain/core/limits.js';
import { Refusal } from '../../domain/errors.js';
import { Config } from '../config/config.js';
import { answered } from '../fairness/answered.js';
import { callerOf } from '../fairness/caller.js';
import { Turns } from '../fairness/turns.js';
import { UploadQuota } from '../fairness/upload-quota.js';
import { fieldsOf, type FieldSpec } from './field.js';
import { isImage, kindOf, SentFile, SMALL_FILE_BYTES } from './upload.js';
import { scan } from './virus-scanner.js';

// Files stay in memory until a service accepts them, so a refused request leaves none behind.
const limits = {
  fileSize: LIMITS.fileBytes,
  fields: 60,
  parts: 70,
  fieldNameSize: 100,
  fieldSize: 64 * 1024,
  fieldNestingDepth: 2,
  fieldArrayIndexLimit: 20,
};
const BYTES_A_MILLISECOND = 5_000;
const parser = multer({ defParamCharset: 'utf8', limits });

function fileFieldsOf(context: ExecutionContext): [name: string, spec: FieldSpec][] {
  const controller = context.getClass().prototype as object;
  const parameterTypes = Reflect.getMetadata(
    'design:paramtypes',
    controller,
    context.getHandler().name,
  ) as object[];
  return parameterTypes.flatMap((type) => [...fieldsOf(type)].filter(([, spec]) => spec.isFile));
}

function toRefusal(error: unknown): Refusal {
  if (!(error instanceof MulterError) || error.field === undefined) return new Refusal('malformed_request');
  if (error.code === 'LIMIT_FILE_SIZE') return Refusal.at(error.field, 'file_too_large');
  if (error.code === 'LIMIT_UNEXPECTED_FILE') return Refusal.at(error.field, 'unexpected_file');
  if (error.code === 'LIMIT_FIELD_VALUE') return Refusal.at(error.field, 'text_too_long');
  return new Refusal('malformed_request');
}

/** Lets every command take a multipart body, with just the files that its input class declares. */
@Injectable()
export class MultipartInterceptor implements NestInterceptor {
  /** Each of them lies in memory until it is answered. */
  private readonly largeBodies = new Turns({ perCaller: 2, mayWait: 20 });

  constructor(
    private readonly quota: UploadQuota,
    private readonly config: Config,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const request = context.switchToHttp().getRequest<Request>();
    if (!request.is('multipart/form-data')) return next.handle();
    const response = context.switchToHttp().getResponse<Response>();
    const [caller, fields] = [callerOf(request), fileFieldsOf(context)];

    const declaredBytes = Number(request.get('Content-Length') ?? Infinity);
    if (declaredBytes > SMALL_FILE_BYTES) {
      const knownBytes = Number.isFinite(declaredBytes) ? Math.min(declaredBytes, LIMITS.fileBytes) : 0;
      await this.largeBodies.hold(caller, () => this.received(request, response, knownBytes));
      if (knownBytes > 0) await this.quota.requireRoom(caller, knownBytes);
    }
    // The parser would wait for ever for the body of a caller who has hung up meanwhile.
    if (response.closed) throw new Refusal('malformed_request');
    const parse = parser.fields(fields.map(([name, { maxFiles = 1 }]) => ({ name, maxCount: maxFiles })));
    const failure = await new Promise<unknown>((resolve) => void parse(request, response, resolve));
    if (failure) throw toRefusal(failure);

    const files = request.files as Record<string, Express.Multer.File[] | undefined>;
    for (const [name, { isEssential, maxFiles }] of fields) {
      const sent: SentFile[] = [];
      for (const file of files[name] ?? []) {
        if (isEssential && file.size <= SMALL_FILE_BYTES) await this.quota.useForProof(caller, file.size);
        else await this.quota.use(caller, file.size);
        await this.requireClean(name, file.buffer, isEssential);
        sent.push(new SentFile(name, file.originalname, file.buffer));
      }
      if (sent.length > 0) Reflect.set(request.body as object, name, maxFiles ? sent : sent[0]);
    }
    return next.handle();
  }

  private async requireClean(field: string, bytes: Buffer, isEssential = false): Promise<void> {
    const { clamdUrl } = this.config;
    const verdict = clamdUrl ? await scan(clamdUrl, bytes) : 'clean';
    if (verdict === 'infected') throw Refusal.at(field, 'file_infected');
    // A delivery must not wait for the scanner, and nothing but the picture is left of a photo once it is redrawn.
    if (verdict === 'unscanned' && !(isEssential && isImage(kindOf(bytes))))
      throw Refusal.at(field, 'scanner_unavailable');
  }

  /** Even a refused body has to be received, so its turn lasts as long as it would on a fast line. */
  private async received({ socket }: Request, response: Response, knownBytes: number): Promise<void> {
    const [startedMs, readBefore] = [performance.now(), socket.bytesRead];
    await answered(response);
    const bytes = knownBytes || Math.min(socket.bytesRead - readBefore, LIMITS.fileBytes);
    const leftMs = startedMs + bytes / BYTES_A_MILLISECOND / this.config.rateLimitFactor - performance.now();
    if (leftMs > 0) await sleep(leftMs);
  }
}
