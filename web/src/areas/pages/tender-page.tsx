import { lazy, type ReactNode, Suspense } from 'react';
import { useParams } from 'react-router';
import { AwardBoard } from '../../features/contracts/tenders/award/award-board';
import { LanesLeft } from '../../features/contracts/tenders/award/lanes-left';
import { BidForm } from '../../features/contracts/tenders/bid/bid-form';
import { BidderList } from '../../features/contracts/tenders/bidder-list';
import { LaneShares } from '../../features/contracts/tenders/lane-shares';
import { LaneTable } from '../../features/contracts/tenders/lane-table';
import { type Tender, useTender, useTenderTimeline } from '../../features/contracts/tenders/tender-calls';
import { TenderContracts } from '../../features/contracts/tenders/tender-contracts';
import { TenderFacts } from '../../features/contracts/tenders/tender-facts';
import { TenderHeader } from '../../features/contracts/tenders/tender-header';
import { QueryView } from '../../shared/ui/query-view';
import { Timeline } from '../../shared/ui/timeline';
import { MissingRecord } from './missing-record';

const TenderSheetDialog = lazy(() => import('../../features/integrations/imports/tender-sheet-dialog'));

function ClientParts({ tender }: { tender: Tender }): ReactNode {
  const { status, numberBids } = tender;
  const timeline = <Timeline query={useTenderTimeline(tender)} />;
  if (status === 'awarded')
    return (
      <>
        <LanesLeft key={tender.version} tender={tender} />
        <LaneShares tender={tender} />
        {timeline}
      </>
    );
  if (status === 'closed' && numberBids)
    return (
      <>
        <AwardBoard tender={tender} />
        {timeline}
      </>
    );
  return (
    <>
      {status !== 'draft' && <BidderList tender={tender} />}
      <LaneTable tender={tender} />
      {timeline}
    </>
  );
}

/** The reader's part in this tender decides what shows, whatever their role or area. */
export default function TenderPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <QueryView query={useTender(id)} missing={<MissingRecord title="tenders.missing" list="tenders" />}>
      {(tender) => (
        <>
          <TenderHeader tender={tender} />
          <TenderFacts tender={tender} />
          <TenderContracts tender={tender} />
          {tender.bidders ? (
            <ClientParts tender={tender} />
          ) : (
            <BidForm
              key={tender.myPart}
              tender={tender}
              sheet={(props) => (
                <Suspense>
                  <TenderSheetDialog {...props} tenderId={id} />
                </Suspense>
              )}
            />
          )}
        </>
      )}
    </QueryView>
  );
}
