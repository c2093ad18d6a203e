import { comparison, figure, totalOf } from '../../ledger/audit-rule.js';
import { debitTo, entriesAbout, openHoldsFor } from '../../ledger/ledger-audit.js';
import { Shipment } from './shipment.schema.js';

const [HELD, CHARGED] = ['The open hold for shipment', 'The charge for shipment'];
const IS_OVER = { $in: ['$stage', ['settled', 'cancelled']] };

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
        { $project: { stage: 1, deal: { $ifNull: ['$trip', '$callOff', '$award'] } } },
        figure(
          { $cond: [IS_OVER, CHARGED, HELD] },
          '$_id',
          totalOf(
            {
              $cond: [IS_OVER, '$deal.chargedPriceBaisa', { $cond: ['$deal.holdId', '$deal.priceBaisa', 0] }],
            },
            '$deal.terms',
          ),
        ),
      ],
    },
  ],
  derivedFrom: 'its own record',
});
