import { type FactoryProvider, Inject, type Type } from '@nestjs/common';
import { getModelToken } from '@nestjs/mongoose';
import type { Model, PipelineStage, QueryFilter } from 'mongoose';
import { RECORDS_AT_A_TIME } from '../fairness/pacing.js';
import type { Id } from './ids.js';
import { findWindow, type Page, type PageWindow, type Sort } from './paging.js';

/** What a module offers of its collection to those that look across the whole market. It cannot write. */
export class Reader<T extends { _id: Id }> {
  constructor(private readonly model: Model<T>) {}

  one(filter: QueryFilter<T>): Promise<T | null> {
    return this.model.findOne(filter).lean<T>();
  }

  all(filter: QueryFilter<T>): Promise<T[]> {
    return this.model.find(filter).lean<T[]>();
  }

  byIds(ids: Id[]): Promise<T[]> {
    return this.model.find({ _id: { $in: ids } } as QueryFilter<T>).lean<T[]>();
  }

  async ids(filter: QueryFilter<T>): Promise<Id[]> {
    return (await this.model.find(filter).select('_id').lean<T[]>()).map(({ _id }) => _id);
  }

  count(filter: QueryFilter<T>, atMost: number): Promise<number> {
    return this.model.countDocuments(filter).limit(atMost);
  }

  window(filter: QueryFilter<T>, window: PageWindow, sort: Sort): Promise<Page<T>> {
    return findWindow(this.model, filter, window, sort);
  }

  /** Every match, however many, with only one batch in memory. */
  async *batches(filter: QueryFilter<T>, sort?: Sort): AsyncGenerator<T[]> {
    const cursor = this.model.find(filter).sort(sort).lean<T[]>().cursor({ batchSize: RECORDS_AT_A_TIME });
    let batch: T[] = [];
    try {
      for await (const record of cursor) {
        if (batch.push(record) < RECORDS_AT_A_TIME) continue;
        yield batch;
        batch = [];
      }
      if (batch.length > 0) yield batch;
    } finally {
      await cursor.close();
    }
  }

  aggregate<Result>(
    pipeline: Exclude<PipelineStage, PipelineStage.Merge | PipelineStage.Out>[],
    index?: string,
  ): Promise<Result[]> {
    return this.model.aggregate<Result>(pipeline, index ? { hint: index } : {});
  }
}

function tokenOf(stored: Type): string {
  return `${stored.name}Reader`;
}

/** For the `providers` and `exports` of the module that owns the collection. */
export function readerOf(stored: Type): FactoryProvider {
  return {
    provide: tokenOf(stored),
    inject: [getModelToken(stored.name)],
    useFactory: (model: Model<{ _id: Id }>) => new Reader(model),
  };
}

export function InjectReader(stored: Type): ParameterDecorator & PropertyDecorator {
  return Inject(tokenOf(stored));
}
