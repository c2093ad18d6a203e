import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { RateCard } from '../../features/contracts/contracts/rate-card';
import { WaitingCallOffs } from '../../features/freight/call-offs/waiting-call-offs';
import { MyContractOffer } from '../../features/contracts/contract-offers/my-offer';
import { OfferList } from '../../features/contracts/contract-offers/offer-list';
import { Agreement } from '../../features/contracts/contracts/agreement';
import { ContractHeader } from '../../features/contracts/contracts/contract-header';
import { useContract, useTimeline } from '../../features/contracts/contracts/contract-queries';
import { ContractSummary } from '../../features/contracts/contracts/contract-summary';
import { ThreadList } from '../../features/trust/messages/thread-list';
import { ClientScorecard } from '../../features/trust/ratings/scorecards';
import { ContractCallOffs } from '../../features/freight/call-offs/contract-call-offs';
import { ContractPerformance } from '../../features/contracts/running-contracts/contract-performance';
import { ContractStanding } from '../../features/contracts/running-contracts/contract-standing';
import { ScheduleList } from '../../features/freight/schedules/schedule-list';
import type { Contract } from '../../shared/api/types';
import { QueryView } from '../../shared/ui/query-view';
import { Timeline } from '../../shared/ui/timeline';
import { aboutCarrierOn } from './about-carrier';
import { MissingRecord } from './missing-record';

function ContractTimeline({ contractId }: { contractId: string }): ReactNode {
  return <Timeline query={useTimeline(contractId)} />;
}

/** The reader's part in this deal decides what shows, whatever their role or area. */
function ContractDetails({ contract }: { contract: Contract }): ReactNode {
  const seesAllOffers = contract.myPart === 'owner' || contract.myPart === 'admin';
  const hasPart = contract.myPart !== 'carrier';
  const seesAward = contract.agreedPrice !== undefined;
  const isWinner = seesAward && contract.myPart === 'bidder';
  const Offers = seesAllOffers ? OfferList : MyContractOffer;
  const threads = <ThreadList subjectId={contract._id} mainCarrierId={contract.carrierId} />;
  return (
    <>
      <ContractHeader contract={contract} />
      {seesAward && <ContractStanding contract={contract} />}
      {isWinner && <WaitingCallOffs contractId={contract._id} />}
      <ContractSummary contract={contract} />
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: hasPart ? 'minmax(0, 1fr) 320px' : undefined },
        }}
      >
        <Stack spacing={3}>
          {seesAward && <ContractPerformance contractId={contract._id} />}
          {seesAward && contract.status === 'ongoing' && <ScheduleList contract={contract} />}
          {/* The console lists them itself, below this page. */}
          {seesAward && contract.myPart !== 'admin' && (
            <ContractCallOffs contractId={contract._id} side={isWinner ? 'carrier' : 'client'} />
          )}
          <Offers contract={contract} aboutCarrier={aboutCarrierOn({ on: 'contract', id: contract._id })} />
          <RateCard contract={contract} />
          {!seesAllOffers && <ClientScorecard on="contract" id={contract._id} client={contract.client} />}
          {!hasPart && threads}
        </Stack>
        {hasPart && (
          <Stack spacing={3}>
            {contract.myPart !== 'admin' && threads}
            <Agreement contract={contract} />
            <ContractTimeline contractId={contract._id} />
          </Stack>
        )}
      </Box>
    </>
  );
}

export default function ContractPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <QueryView query={useContract(id)} missing={<MissingRecord title="contracts.missing" list="contracts" />}>
      {(contract) => <ContractDetails contract={contract} />}
    </QueryView>
  );
}
