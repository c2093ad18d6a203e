import { Alert, AlertTitle, Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { ProposalStatus } from '@domain/freight/proposals';
import { DEDUCTION_TYPES, EXTRA_TYPES } from '@domain/ledger/charge-lines';
import type { Proposal, Shipment } from '../../../shared/api/types';
import { sumOf } from '../../../shared/format/numbers';
import { type Locale, useLocale } from '../../../shared/i18n/locale';
import type { Tone } from '../../../shared/theme/colors';
import { Hint } from '../../../shared/ui/heading';
import { MoneyChange } from '../../ledger/money-change';
import { lineNameOf } from '../../ledger/money-lines';
import { sideIn } from '../shipments/shipment-state';
import { TermChanges } from '../shipments/term-changes';
import { ClockFacts, describePaid } from './clock-facts';

export const PROPOSAL_TONES: Record<ProposalStatus, Tone> = {
  pending: 'warning',
  accepted: 'success',
  declined: 'error',
  withdrawn: 'info',
  lapsed: 'info',
};

/** "Extra: Waiting". */
export function titleOf(
  { kind, type, name }: Pick<Proposal, 'kind' | 'type' | 'name'>,
  { t, language }: Pick<Locale, 't' | 'language'>,
): string {
  const [extra, cause] = [
    EXTRA_TYPES.find((each) => each === type),
    DEDUCTION_TYPES.find((each) => each === type),
  ];
  const subject = extra
    ? lineNameOf({ kind: extra, name }, language)
    : cause && t(`proposals.cause.${cause}`);
  return [t(`proposals.kind.${kind}`), subject].filter(Boolean).join(': ');
}

function ClaimedClocks({ proposal: { clocks, amount = 0 } }: { proposal: Proposal }): ReactNode {
  const { t } = useLocale();
  if (!clocks) return null;
  const hours = clocks.reduce((sum, { paidHours }) => sum + paidHours, 0);
  const supported = sumOf(clocks.map((clock) => clock.amount ?? 0));
  const isBeyond = hours === 0 || (supported > 0 && amount > supported);
  return (
    <>
      {clocks.map((clock) => (
        <ClockFacts key={`${clock.stopIndex} ${clock.arrivalHeardAt}`} clock={clock} />
      ))}
      <Alert severity={isBeyond ? 'warning' : 'info'} role="note">
        {isBeyond && <AlertTitle>{t('waiting.beyondClock')}</AlertTitle>}
        {t('waiting.byClock', { paid: describePaid(t, hours, supported) })}
      </Alert>
    </>
  );
}

/** What would change and what it would cost, side by side where there is room. */
export function ProposalTerms({ proposal, shipment }: { proposal: Proposal; shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const { changes, money, keptCancellationPercent: percent, status, proposedBy, before, after } = proposal;
  const isFree = money?.before.total === money?.after.total;
  const isPutOff = proposedBy === 'carrier' && (after?.deliveringTime ?? '') > (before?.deliveringTime ?? '');
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(340px, 100%), 1fr))',
        '&:empty': { display: 'none' },
      }}
    >
      {(changes ?? proposal.clocks) && (
        <Stack spacing={1.5}>
          {changes && (
            <TermChanges
              changes={changes}
              headings={[
                t(status === 'pending' ? 'credit.now' : 'shipments.changes.was'),
                t('proposals.proposed'),
              ]}
            />
          )}
          <ClaimedClocks proposal={proposal} />
          {money && isFree && <Hint>{t('proposals.sameMoney')}</Hint>}
          {percent && <Hint>{t('proposals.keptFee', { percent })}</Hint>}
          {money && isPutOff && <Hint>{t('proposals.countsAsLate')}</Hint>}
        </Stack>
      )}
      {money && !isFree && <MoneyChange {...money} side={sideIn(shipment)} />}
    </Box>
  );
}
