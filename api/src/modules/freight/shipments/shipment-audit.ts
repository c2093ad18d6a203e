import { comparison, figure, totalOf } from '../../ledger/audit-rule.js';
import { debitTo, entriesAbout, openHoldsFor } from '../../ledger/ledger-audit.js';
import { Shipment } from './shipment.schema.js';

const [HELD, CHARGED] = ['The open hold for shipment', 'The charge for shipment'];
const IS_OVER = { $in: ['$stage', ['settled', 'cancelled']] };

const HAS_FREIGHT_HELD = { $and: ['$deal.holdId', { $ne: ['$pricing', 'included'] }] };
const MAIN_PRICE = {
  $cond: [IS_OVER, '$deal.chargedPriceBaisa', { $cond: [HAS_FREIGHT_HELD, '$deal.priceBaisa', 0] }],
};
const EXTRAS = {
  $sum: {
    $map: {
      input: '$deal.extras',
      in: { $cond: ['$$this.isChargedApart', 0, totalOf('$$this.priceBaisa', '$deal.terms')] },
    },
  },
};

/** A live shipment has its hold, and one that is over was charged what it says. */
export const SHIPMENT_RULE = comparison({
  over: Shipment,
  size: 20_000,
  stated: (slice) => [
    entriesAbout(slice, ['freight', 'cancellation_fee'], figure(CHARGED, '$subjectId', debitTo('client'))),
    openHoldsFor('shipment', slice, HELD),
  ],
  derived: (slice) => [
    {
      from: Shipment,
      stages: [
        { $match: { _id: slice } },
        {
          $project: {
            stage: 1,
            pricing: '$callOff.pricing',
            deal: { $ifNull: ['$trip', '$callOff', '$award'] },
          },
        },
        figure({ $cond: [IS_OVER, CHARGED, HELD] }, '$_id', {
          $sum: [totalOf(MAIN_PRICE, '$deal.terms'), EXTRAS],
        }),
      ],
    },
  ],
  derivedFrom: 'its own record',
});
