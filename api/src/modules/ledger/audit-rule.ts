import type { Type } from '@nestjs/common';
import type { mongo } from 'mongoose';
import { formatBaisa } from '../../domain/core/money.js';
import { WHOLE_BPS } from '../../domain/ledger/charges.js';
import type { Id } from '../../platform/database/ids.js';
import { type Slice, type Source, unionOf } from '../../platform/database/slices.js';

/** What is wrong, such as "The held amount of account", with whose it is and the amounts that show it. */
export interface Breach {
  what: string;
  id: Id | string;
  isBaisa: number;
  shouldBeBaisa: number;
}

/**
 * Something that holds for the money between any two commands. All that it says of one id is read at one moment,
 * so the market may trade meanwhile, and only its breaches leave the server.
 */
export interface AuditRule {
  /** The collection whose ids are sliced, and how many of them make a slice. */
  over: Type;
  size: number;
  breachesIn(slice: Slice): Source;
  describe(breach: Breach): string;
}

/** The stage that makes a record into one figure of a comparison. Each part may be an expression. */
export function figure(what: unknown, id: unknown, baisa: unknown): mongo.Document {
  return { $replaceWith: { what, id, baisa } };
}

/** The rule that figures of the same name add up to the same on both sides. A missing one counts as zero. */
export function comparison(
  rule: Pick<AuditRule, 'over' | 'size'> & {
    stated(slice: Slice): [Source, ...Source[]];
    derived(slice: Slice): [Source, ...Source[]];
    derivedFrom: string;
  },
): AuditRule {
  const side = (name: keyof Breach, sources: [Source, ...Source[]]): Source => {
    const { from, stages } = unionOf(...sources);
    return { from, stages: [...stages, { $set: { [name]: '$baisa' } }] };
  };
  return {
    over: rule.over,
    size: rule.size,
    breachesIn(slice) {
      const { from, stages } = unionOf(
        side('isBaisa', rule.stated(slice)),
        side('shouldBeBaisa', rule.derived(slice)),
      );
      const sums = { isBaisa: { $sum: '$isBaisa' }, shouldBeBaisa: { $sum: '$shouldBeBaisa' } };
      return {
        from,
        stages: [
          ...stages,
          { $group: { _id: { what: '$what', id: '$id' }, ...sums } },
          { $match: { $expr: { $ne: ['$isBaisa', '$shouldBeBaisa'] } } },
          { $set: { what: '$_id.what', id: '$_id.id' } },
        ],
      };
    },
    describe: ({ what, id, isBaisa, shouldBeBaisa }) =>
      `${what} ${String(id)} is ${formatBaisa(isBaisa)}, but ${formatBaisa(shouldBeBaisa)} according to ${rule.derivedFrom}`,
  };
}

/** What a client pays for a price: the `totalBaisa` of `breakdownOf`, as an expression. */
export function totalOf(priceBaisa: unknown, terms: string): mongo.Document {
  const isTaxed = { $and: [`${terms}.isCarrierVatRegistered`, { $not: `${terms}.zeroRateReason` }] };
  const vatBps = { $cond: [isTaxed, `${terms}.vatBps`, 0] };
  const vatBaisa = {
    $floor: { $divide: [{ $add: [{ $multiply: [priceBaisa, vatBps] }, WHOLE_BPS / 2] }, WHOLE_BPS] },
  };
  return { $add: [priceBaisa, vatBaisa] };
}
