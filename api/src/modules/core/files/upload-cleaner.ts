import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../../domain/core/limits.js';
import { Refusal } from '../../../domain/errors.js';
import { currentCaller } from '../../../platform/fairness/caller.js';
import { Turns } from '../../../platform/fairness/turns.js';
import { UploadQuota } from '../../../platform/fairness/upload-quota.js';
import { HeavyWork } from '../../../platform/heavy-work/heavy-work.js';
import { measureImage, redraw } from '../../../platform/input/images.js';
import { isImage, SMALL_FILE_BYTES, Upload } from '../../../platform/input/upload.js';

/** A photo from the driver's page is below this, and so never waits for a helper. */
const LIGHT_DECODED_BYTES = 16_000_000;
const MAX_REDRAWN_BYTES = 3 * LIMITS.fileBytes;

export interface Cleaning {
  /** Too much work to do for someone who may have no right to act. */
  isCostly: boolean;
  /** A document as it was sent, and an image redrawn. */
  run: () => Promise<Buffer>;
}

async function readable<T>({ sent }: Upload, reading: Promise<T>): Promise<T> {
  try {
    return await reading;
  } catch (error) {
    throw error instanceof Refusal ? error : Refusal.at(sent.field, 'invalid_file');
  }
}

@Injectable()
export class UploadCleaner {
  private readonly lightImages = new Turns({ atOnce: 2, perCaller: 1, mayWait: 200 });

  constructor(
    private readonly heavyWork: HeavyWork,
    private readonly quota: UploadQuota,
  ) {}

  /** Refuses at once what an image's header shows to be too large. */
  async plan(upload: Upload): Promise<Cleaning> {
    const { sent, kind, maxSidePx } = upload;
    const { bytes, field } = sent;
    const isLarge = bytes.length > SMALL_FILE_BYTES;
    if (!isImage(kind)) return { isCostly: isLarge, run: () => Promise.resolve(bytes) };

    const { decodedBytes, isTooLarge } = await readable(upload, measureImage(bytes));
    if (isTooLarge) throw Refusal.at(field, 'image_too_large');
    const [isHeavy, drawing] = [decodedBytes > LIGHT_DECODED_BYTES, { bytes, kind, maxSidePx }];
    const run = async (): Promise<Buffer> => {
      const redrawing = isHeavy
        ? this.heavyWork.run('redraw', drawing, field)
        : this.lightImages.take(currentCaller(), () => redraw(drawing));
      const redrawn = await readable(upload, redrawing);
      // A small file can be made to grow a hundredfold when it is redrawn.
      if (redrawn.length > MAX_REDRAWN_BYTES) throw Refusal.at(field, 'image_too_large');
      const growth = redrawn.length - Math.max(bytes.length, SMALL_FILE_BYTES);
      if (growth > 0) await this.quota.use(currentCaller(), growth);
      return redrawn;
    };
    return { isCostly: isLarge || isHeavy, run };
  }
}
