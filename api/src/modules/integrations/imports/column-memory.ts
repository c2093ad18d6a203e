import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { wordKeyOf } from '../../../domain/integrations/imports/column-names.js';
import type { ColumnChoices, SheetKind } from '../../../domain/integrations/imports/imports.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { OnErasure } from '../../core/users/erasure.js';
import { type FileColumn, RememberedColumns } from './import.schema.js';

const MOST_CHOICES = 200;

/** Remembers the columns that were mapped by hand, for the account's next file. */
@Injectable()
export class ColumnMemory {
  constructor(@InjectModel(RememberedColumns.name) private readonly remembered: Model<RememberedColumns>) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.remembered.deleteMany({ accountId });
  }

  allOf(accountId: Id): Promise<Pick<RememberedColumns, 'kind' | 'choices'>[]> {
    return this.remembered.find({ accountId }).select('-_id kind choices').lean();
  }

  async recall(accountId: Id, kind: SheetKind): Promise<ColumnChoices> {
    const choices = await this.choicesOf(accountId, kind);
    return Object.fromEntries(choices.map(({ heading, field }) => [wordKeyOf(heading), field]));
  }

  /** A heading that the file has twice says nothing about which of the two was meant. */
  @InTransaction()
  async keep(
    accountId: Id,
    kind: SheetKind,
    columns: FileColumn[],
    chosen: ColumnChoices = {},
  ): Promise<void> {
    const keys = columns.map(({ heading }) => wordKeyOf(heading));
    const fresh = columns
      .filter((_column, at) => keys[at] && keys.filter((key) => key === keys[at]).length === 1)
      .flatMap(({ letter, heading, field = '' }) => (letter in chosen ? { heading, field } : []));
    if (fresh.length === 0) return;
    const replaced = new Set(fresh.map(({ heading }) => wordKeyOf(heading)));
    const kept = (await this.choicesOf(accountId, kind)).filter(
      ({ heading }) => !replaced.has(wordKeyOf(heading)),
    );
    const choices = [...kept, ...fresh].slice(-MOST_CHOICES);
    await this.remembered.updateOne({ accountId, kind }, { choices }, { upsert: true });
  }

  private async choicesOf(accountId: Id, kind: SheetKind): Promise<RememberedColumns['choices']> {
    return (await this.remembered.findOne({ accountId, kind }).lean())?.choices ?? [];
  }
}
