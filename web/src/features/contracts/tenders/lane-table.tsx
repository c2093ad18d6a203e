import type { ReactNode } from 'react';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { FigureTable } from '../../../shared/ui/figure-table';
import { Hint, Section } from '../../../shared/ui/heading';
import { Figure } from '../../../shared/ui/money';
import { DownloadMenu } from '../../core/sheets/download-menu';
import { LaneName } from './lane-name';
import { type Tender, type TenderLane, useLaneGuides } from './tender-calls';

export type Guides = ReadonlyMap<string, number | undefined>;

/** Each lane's median price, where enough loads stand behind one. */
export function useGuides(tender: Tender): Guides {
  const { data = [] } = useLaneGuides(tender);
  return new Map(data.map(({ laneId, median }) => [laneId, median]));
}

export function BidSheetMenu({ tender, label }: { tender: Tender; label: string }): ReactNode {
  return (
    <DownloadMenu label={label} path={`tenders/bid-sheet/${tender._id}`} fileName={`${tender.number}-bids`} />
  );
}

/** The lanes, with the reader's own prices: a client's targets, or a carrier's bid. */
export function LaneTable({ tender }: { tender: Tender }): ReactNode {
  const { t } = useLocale();
  const guides = useGuides(tender);
  const { lanes, myBids, bidders } = tender;
  const own = (lane: TenderLane): ReactNode[] => {
    if (bidders) return [<Figure key="target" rials={lane.targetPrice} />];
    const bid = myBids?.find(({ laneId }) => laneId === lane._id);
    return myBids
      ? [<Figure key="price" rials={bid?.price} />, bid ? formatNumber(bid.maxLoadsPerMonth) : '–']
      : [];
  };
  const ofBid = myBids ? [t('tenders.field.price'), t('tenders.field.most')] : [];
  return (
    <Section
      title={t('tenders.lanes')}
      total={lanes.length}
      action={<BidSheetMenu tender={tender} label={t('sheets.export')} />}
    >
      <FigureTable
        label={t('tenders.lanes')}
        headings={[
          t('tenders.field.lane'),
          t('tenders.field.loads'),
          ...(bidders ? [t('tenders.field.target')] : ofBid),
          t('tenders.field.guide'),
          t('common.km'),
        ]}
        rows={lanes.map((lane, index) => [
          <LaneName key="lane" lane={lane} index={index} />,
          formatNumber(lane.loadsPerMonth),
          ...own(lane),
          <Figure key="guide" rials={guides.get(lane._id)} />,
          formatNumber(lane.distanceKm),
        ])}
      />
      <Hint>{t('tenders.amounts')}</Hint>
    </Section>
  );
}
