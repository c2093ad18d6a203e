import { STAGES_OF_PROPOSAL_STATUS } from '../../../domain/freight/proposals.js';
import { comparison, figure, totalOf } from '../../ledger/audit-rule.js';
import { debitTo, entriesAbout } from '../../ledger/ledger-audit.js';
import { Shipment } from '../shipments/shipment.schema.js';
import { Proposal } from './proposal.schema.js';

const [APART, JOINED, DEDUCTED] = [
  'The separate charge for extras on shipment',
  'The sum of the extras on shipment',
  'The deduction on shipment',
];
const AMOUNT = { $ifNull: ['$awardedBaisa', '$amountBaisa'] };
const JOINED_BAISA = {
  $sum: { $map: { input: '$trip.extras', in: { $cond: ['$$this.isChargedApart', 0, '$$this.priceBaisa'] } } },
};

/** Every extra and deduction that is held or charged was accepted, and every one that was accepted is, once. */
export const PROPOSAL_RULE = comparison({
  over: Shipment,
  size: 20_000,
  stated: (slice) => [
    entriesAbout(slice, ['extra'], figure(APART, '$subjectId', debitTo('client'))),
    {
      from: Shipment,
      stages: [
        {
          $match: {
            _id: slice,
            $or: [{ 'trip.extras.0': { $exists: true } }, { 'trip.deductionBaisa': { $exists: true } }],
          },
        },
        {
          $project: {
            figures: [
              { what: JOINED, baisa: JOINED_BAISA },
              { what: DEDUCTED, baisa: '$trip.deductionBaisa' },
            ],
          },
        },
        { $unwind: '$figures' },
        figure('$figures.what', '$_id', '$figures.baisa'),
      ],
    },
  ],
  derived: (slice) => [
    {
      from: Proposal,
      stages: [
        {
          $match: {
            shipmentId: slice,
            kind: { $ne: 'change' },
            stage: { $in: STAGES_OF_PROPOSAL_STATUS.accepted },
          },
        },
        figure(
          { $cond: ['$isChargedApart', APART, { $cond: [{ $eq: ['$kind', 'extra'] }, JOINED, DEDUCTED] }] },
          '$shipmentId',
          { $cond: ['$isChargedApart', totalOf(AMOUNT, '$terms'), AMOUNT] },
        ),
      ],
    },
  ],
  derivedFrom: 'its accepted proposals',
});
