import OfferIcon from '@mui/icons-material/LocalOfferOutlined';
import { Navigate } from 'react-router';
import { PROPOSAL_KINDS, PROPOSAL_STATUSES } from '@domain/freight/proposals';
import { PROPOSAL_TONES, titleOf } from '../../../features/freight/proposals/proposal-terms';
import type { Schemas } from '../../../shared/api/types';
import { BY_CARRIER, BY_CLIENT, BY_DATE, BY_SHIPMENT, choiceFilter, flagFilter } from '../lists/filters';
import { Missing, RecordView } from '../records/record-view';
import { badge, money } from '../records/values';
import { carrier, client, created } from './fields';
import { recordPath, type ResourceOf } from './resource';

export const proposals: ResourceOf<Schemas['ProposalRow']> = {
  name: 'proposals',
  Icon: OfferIcon,
  title: { label: 'admin.field.shipment', sort: 'shipmentNumber', show: (row) => row.shipmentNumber },
  columns: [
    { label: 'admin.field.type', sort: 'kind', show: titleOf },
    {
      label: 'admin.field.status',
      sort: 'status',
      show: (row) => badge(PROPOSAL_TONES[row.status], `proposals.stage.${row.stage}`),
    },
    client,
    carrier,
    {
      label: 'proposals.amount',
      sort: 'amount',
      isNumber: true,
      show: (row) => money(row.awardedAmount ?? row.amount),
    },
    created,
  ],
  filters: [
    flagFilter('isReferred', 'proposals.stage.referred'),
    choiceFilter('kind', 'admin.field.type', PROPOSAL_KINDS, (kind) => `proposals.kind.${kind}`),
    choiceFilter('status', 'admin.field.status', PROPOSAL_STATUSES, (status) => `proposals.stage.${status}`),
    BY_CARRIER,
    BY_CLIENT,
    ...BY_DATE,
    BY_SHIPMENT,
  ],
  // A proposal is read, and decided, beside its trip.
  show: (
    <RecordView<Schemas['ProposalRow']> resource="proposals" missing={<Missing list="proposals" />}>
      {({ shipmentId }) => <Navigate replace to={recordPath('shipments', shipmentId)} />}
    </RecordView>
  ),
};
