import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, HOUR_MS } from '../../../domain/core/calendar.js';
import { found } from '../../../domain/errors.js';
import { Clock } from '../../../platform/clock.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { Upload } from '../../../platform/input/upload.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { Log } from '../../../platform/log.js';
import { sha256 } from '../../../platform/secrets.js';
import { areFilesKept } from '../../../platform/storage/backup-lease.js';
import { FileStorage } from '../../../platform/storage/file-storage.js';
import { downloadNameOf, MEDIA_TYPES } from './file-names.js';
import { type FileReaders, StoredFile } from './file.schema.js';
import { type Cleaning, UploadCleaner } from './upload-cleaner.js';

const ABANDONED_AFTER_MS = HOUR_MS;

/** Ends a transaction that has got as far as attaching an upload which is not stored yet. */
class NotStaged extends Error {}

@Injectable()
export class FilesService {
  private readonly stagedPaths = new WeakMap<Upload, string>();

  constructor(
    @InjectModel(StoredFile.name) private readonly files: Model<StoredFile>,
    private readonly storage: FileStorage,
    private readonly cleaner: UploadCleaner,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /**
   * Runs a command whose input may hold uploads. They are stored first, since a transaction must
   * not touch the disk, and any that the command has not attached by its end is removed again.
   * A costly one is stored only once the command has asked for it, and so has found that the caller may act.
   */
  async transaction<T>(input: object, work: () => Promise<T>): Promise<T> {
    const uploads = Object.values(input)
      .flat()
      .filter((value) => value instanceof Upload);
    try {
      const putOff = new Map<Upload, Cleaning>();
      for (const upload of uploads) {
        const cleaning = await this.cleaner.plan(upload);
        if (cleaning.isCostly) putOff.set(upload, cleaning);
        else await this.stage(upload, cleaning);
      }
      return await this.transactions.run(work).catch(async (error: unknown) => {
        if (!(error instanceof NotStaged)) throw error;
        for (const [upload, cleaning] of putOff) await this.stage(upload, cleaning);
        return this.transactions.run(work);
      });
    } finally {
      for (const upload of uploads) {
        await this.discardIfLoose(this.stagedPaths.get(upload)).catch((err: unknown) => {
          this.log.pino.warn({ err }, 'a loose file is left to the sweep');
        });
      }
    }
  }

  /** Keeps an upload of the running `transaction`, and answers the path for the record to hold. */
  async attach(upload: Upload | undefined, readers: FileReaders): Promise<string | undefined> {
    if (!upload) return undefined;
    const path = this.stagedPaths.get(upload);
    if (!path) throw new NotStaged('An upload can be attached only inside FilesService.transaction');
    await this.files.updateOne({ path }, { $set: readers, $unset: { discardAt: '' } });
    return path;
  }

  async attachAll(uploads: Upload[] | undefined, readers: FileReaders): Promise<string[] | undefined> {
    const paths: string[] = [];
    for (const upload of uploads ?? []) paths.push(found(await this.attach(upload, readers)));
    return paths.length > 0 ? paths : undefined;
  }

  /** Marks a file as part of a history, so that it outlives the record that first held it. */
  @InTransaction()
  async keepForGood(path: string | undefined): Promise<string | undefined> {
    if (path) await this.files.updateOne({ path }, { isKeptForGood: true });
    return path;
  }

  /** From now on only its own accounts open it with their token, and others by a signed link. */
  @InTransaction()
  async restrict(path: string | undefined): Promise<void> {
    if (path) await this.files.updateOne({ path }, { $unset: { audience: '' } });
  }

  /** Each once, in the order of the paths. */
  async describe(paths: (string | undefined)[]): Promise<StoredFile[]> {
    const distinct = [...new Set(paths.filter((path) => path !== undefined))];
    const files = await this.files.find({ path: { $in: distinct } }).lean();
    return distinct.flatMap((path) => files.filter((file) => file.path === path));
  }

  /** For a file that its record no longer holds. */
  async release(path: string | undefined): Promise<void> {
    if (path)
      await this.files.updateOne({ path, isKeptForGood: { $ne: true } }, { discardAt: this.clock.now() });
  }

  private async stage(upload: Upload, cleaning: Cleaning): Promise<void> {
    const bytes = await cleaning.run();
    const path = `/${randomBytes(16).toString('hex')}.${upload.kind}`;
    const now = this.clock.now();
    this.stagedPaths.set(upload, path);
    // The record comes first, so that the sweep knows of the bytes even after a crash.
    await this.files.create({
      path,
      originalName: downloadNameOf(upload),
      mediaType: MEDIA_TYPES[upload.kind],
      sizeBytes: bytes.length,
      sha256: sha256(bytes),
      discardAt: after(now, ABANDONED_AFTER_MS),
      created_at: now,
    });
    await this.storage.write(path.slice(1), bytes);
  }

  private async discardIfLoose(path: string | undefined): Promise<void> {
    if (!path) return;
    // A write and not a read: it waits for a commit whose outcome is still unknown.
    const loose = { path, discardAt: { $exists: true } };
    const { matchedCount } = await this.files.updateOne(loose, { discardAt: this.clock.now() });
    if (matchedCount === 0) return;
    await this.storage.remove(path.slice(1));
    await this.files.deleteOne({ path });
  }

  @Sweep('discard-files')
  async discardAbandoned(): Promise<void> {
    const due = this.files.find({ discardAt: { $lte: this.clock.now() } }).lean();
    for await (const { path } of due) {
      if (await areFilesKept(found(this.files.db.db))) return;
      await this.discardIfLoose(path);
    }
  }
}
