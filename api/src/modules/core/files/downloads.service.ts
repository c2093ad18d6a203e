import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { mayEnter } from '../../../domain/core/roles.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Id, isAmong } from '../../../platform/database/ids.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import type { Download } from '../../../platform/http/download.js';
import { FileStorage } from '../../../platform/storage/file-storage.js';
import { FileLinks } from './file-links.js';
import type { DownloadQuery } from './file.inputs.js';
import { StoredFile } from './file.schema.js';

export interface PublicFileRead {
  ownerIds: Id[];
  carrierId: Id;
}

/** Marks a method that may still refuse a carrier a file that is for all carriers. */
export const OnPublicFileRead = defineHook<PublicFileRead>();

@Injectable()
export class DownloadsService {
  constructor(
    @InjectModel(StoredFile.name) private readonly files: Model<StoredFile>,
    private readonly storage: FileStorage,
    private readonly links: FileLinks,
    private readonly hooks: Hooks,
  ) {}

  /** For a caller who has been found to be a party to the record that holds the path. */
  openHeld(actor: Actor, path: string): Promise<Download> {
    return this.open(actor, path.slice(1), {});
  }

  async open(actor: Actor | undefined, name: string, query: DownloadQuery): Promise<Download> {
    const path = `/${name}`;
    const file = found(await this.files.findOne({ path, discardAt: { $exists: false } }).lean());
    const isPublic = file.audience === 'public';
    const isSigned = this.links.isValid(path, query);
    if (!isPublic && !isSigned) {
      if (!actor) throw new Refusal('invalid_token');
      await this.requireReader(actor, file);
    }
    const privateCaching = isSigned ? 'private, max-age=600' : 'no-store';
    return {
      content: await this.storage.read(name),
      mediaType: file.mediaType,
      sizeBytes: file.sizeBytes,
      name: isPublic ? name : file.originalName,
      isAttachment: query.download,
      cacheControl: isPublic ? 'public, max-age=86400' : privateCaching,
    };
  }

  private async requireReader(
    { role, accountId }: Actor,
    { accountIds, audience }: StoredFile,
  ): Promise<void> {
    if (role === 'admin' || isAmong(accountIds, accountId)) return;
    if (audience !== 'carriers' || !mayEnter(role, 'carrier')) throw new Refusal('not_found');
    await this.hooks.run(OnPublicFileRead, { ownerIds: accountIds, carrierId: accountId });
  }
}
