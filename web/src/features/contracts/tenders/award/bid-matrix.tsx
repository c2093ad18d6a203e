import { Button, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { type LaneAward, loadsByCarrier, sumsOf } from '@domain/contracts/allocation';
import { sumOf } from '@domain/core/sums';
import { isolate } from '@domain/core/language';
import { problemAt } from '../../../../shared/api/api-error';
import type { Schemas } from '../../../../shared/api/types';
import { fullNameOf } from '../../../../shared/format/names';
import { formatNumber, formatPercent, formatRials } from '../../../../shared/format/numbers';
import { useLocale } from '../../../../shared/i18n/locale';
import { COLORS, TONES } from '../../../../shared/theme/colors';
import { Hint } from '../../../../shared/ui/heading';
import { Figure } from '../../../../shared/ui/money';
import { LaneName } from '../lane-name';
import { useGuides } from '../lane-table';
import type { Tender } from '../tender-calls';
import { availableBidders, type MatrixLane } from './bid-lanes';

// Plain cells under one style, since 200 lanes by 50 carriers make ten thousand of them.
const MATRIX = {
  maxHeight: '80dvh',
  overflow: 'auto',
  typography: 'body2',
  table: {
    minWidth: '100%',
    borderCollapse: 'separate',
    borderSpacing: 0,
    fontVariantNumeric: 'tabular-nums',
  },
  'th, td': {
    px: 1.25,
    py: 1,
    textAlign: 'end',
    verticalAlign: 'top',
    borderBottom: 1,
    borderColor: 'divider',
  },
  td: { whiteSpace: 'nowrap' },
  small: { display: 'block', fontSize: '0.75rem', fontWeight: 400, color: 'text.secondary' },
  'thead th': {
    position: 'sticky',
    top: 0,
    zIndex: 2,
    minWidth: 112,
    fontWeight: 600,
    verticalAlign: 'bottom',
    bgcolor: COLORS.tealWash,
  },
  'tr > :first-child': {
    position: 'sticky',
    left: 0,
    width: { xs: 150, sm: 250 },
    minWidth: { xs: 150, sm: 250 },
    textAlign: 'start',
  },
  'thead tr > :first-child': { zIndex: 3 },
  'tbody th': {
    zIndex: 1,
    fontWeight: 400,
    bgcolor: 'background.paper',
    borderRight: 1,
    borderColor: 'divider',
  },
  '.primary, .primary strong': { ...TONES.success },
  '.primary > bdi': { fontWeight: 600 },
  strong: { display: 'block', fontSize: '0.75rem' },
  // A phone has room for the lane and one bid.
  '.target': { display: { xs: 'none', sm: 'table-cell' } },
  '.changeable td': { cursor: 'pointer' },
};

interface BidMatrixProps {
  tender: Tender;
  lanes: MatrixLane[];
  /** Empty while there is none to show. */
  award: LaneAward[];
  /** The server's answer to the last award. */
  error?: unknown;
  onChange?: (lane: MatrixLane) => void;
}

function BidCell({
  bid,
  carrierId,
  awarded,
}: {
  bid: Schemas['LaneBidView'] | undefined;
  carrierId: string;
  awarded: LaneAward | undefined;
}): ReactNode {
  const { t } = useLocale();
  if (!bid) return <td>–</td>;
  const loads = awarded?.primaries.find((primary) => primary.carrierId === carrierId)?.loadsPerMonth;
  const rank = (awarded?.backups.indexOf(carrierId) ?? -1) + 1;
  return (
    <td className={loads ? 'primary' : undefined}>
      <Figure rials={bid.price} />
      {bid.firstRoundPrice !== undefined && (
        <small>{t('tenders.matrix.was', { amount: formatRials(bid.firstRoundPrice) })}</small>
      )}
      <small>{t('tenders.matrix.upTo', { loads: formatNumber(bid.maxLoadsPerMonth) })}</small>
      {loads && <strong>{t('tenders.matrix.takes', { loads: formatNumber(loads) })}</strong>}
      {rank > 0 && <strong>{t('tenders.matrix.backup', { rank })}</strong>}
    </td>
  );
}

/** Every bid on every lane, with what an award makes of it. */
export function BidMatrix({ tender, lanes, award, error, onChange }: BidMatrixProps): ReactNode {
  const { t } = useLocale();
  const guides = useGuides(tender);
  const bidders = availableBidders(tender).map((bidder) => ({
    ...bidder,
    bidOn: new Map(bidder.bids?.map((bid) => [bid.laneId, bid])),
  }));
  const [loads, allLoads] = [loadsByCarrier(award), sumOf(lanes, ({ loadsPerMonth }) => loadsPerMonth)];

  function rowOf(row: MatrixLane, place: number): ReactNode {
    const { lane, index, laneId, bids } = row;
    const [awarded, guide, problem] = [award[place], guides.get(laneId), problemAt(error, `lanes.${place}`)];
    const uncovered = awarded ? sumsOf([row], [awarded]).uncoveredLoads : 0;
    const change = onChange && bids.length > 0 ? (): void => onChange(row) : undefined;
    return (
      <tr key={laneId} className={change && 'changeable'} onClick={change}>
        <th scope="row">
          <LaneName lane={lane} index={index}>
            <Hint>{t('tenders.loadsAMonth', { loads: formatNumber(lane.loadsPerMonth) })}</Hint>
            {lane.targetPrice && (
              <Hint sx={{ display: { sm: 'none' } }}>
                {t('tenders.targetOf', { amount: formatRials(lane.targetPrice) })}
              </Hint>
            )}
            {uncovered > 0 && (
              <Hint sx={{ color: COLORS.amberInk }}>
                {t('tenders.matrix.uncovered', { loads: formatNumber(uncovered) })}
              </Hint>
            )}
            {problem && <Hint color="error">{t(`errors.${problem}`)}</Hint>}
            {/* Its click reaches the row. */}
            {change && (
              <Button
                size="small"
                aria-label={t('tenders.matrix.changeLane', { number: index + 1 })}
                sx={{ mx: -1, my: -0.5, minWidth: 0 }}
              >
                {t('tenders.matrix.change')}
              </Button>
            )}
          </LaneName>
        </th>
        <td className="target">
          <Figure rials={lane.targetPrice} />
          {guide && <small>{t('tenders.guideOf', { amount: formatRials(guide) })}</small>}
        </td>
        {bidders.map(({ carrierId, bidOn }) => (
          <BidCell key={carrierId} bid={bidOn.get(laneId)} carrierId={carrierId} awarded={awarded} />
        ))}
      </tr>
    );
  }

  return (
    <Card role="group" aria-label={t('tenders.matrix.title')} tabIndex={0} sx={MATRIX}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('tenders.field.lane')}</th>
            <th scope="col" className="target">
              {t('tenders.field.target')}
            </th>
            {bidders.map(({ carrierId, carrier, isVerified }) => (
              <th key={carrierId} scope="col">
                <bdi>{fullNameOf(carrier)}</bdi>
                {isVerified && <small>{t('common.verified')}</small>}
                {award.length > 0 && (
                  <small>
                    {t('tenders.matrix.share', {
                      share: isolate(formatPercent((loads.get(carrierId) ?? 0) / allLoads)),
                    })}
                  </small>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{lanes.map(rowOf)}</tbody>
      </table>
    </Card>
  );
}
