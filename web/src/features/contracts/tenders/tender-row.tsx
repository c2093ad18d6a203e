import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDateTime } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { Hint } from '../../../shared/ui/heading';
import { LinkRow } from '../../../shared/ui/link-list';
import type { TenderSummary } from './tender-calls';
import { TenderStatusBadge } from './tender-status';

export function TenderRow({ tender }: { tender: TenderSummary }): ReactNode {
  const { t, language } = useLocale();
  const { area } = useVisit();
  const { status, myPart, numberBids } = tender;
  const details = [
    t('tenders.laneCount', { smart_count: tender.laneCount }),
    t('tenders.loadsAMonth', { loads: formatNumber(tender.loadsPerMonth) }),
    Boolean(numberBids) && t('tenders.bidCount', { smart_count: numberBids ?? 0 }),
    myPart === 'bidder' && t('tenders.bid.made'),
    status === 'open' && t('tenders.closesOn', { time: formatDateTime(tender.closesAt, language) }),
  ];
  return (
    <LinkRow to={`/${area}/tenders/${tender._id}`}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'start', justifyContent: 'space-between' }}>
        <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
          <bdi>{tender.title}</bdi>
        </Typography>
        <TenderStatusBadge tender={tender} />
      </Stack>
      <Hint>
        <bdi dir="ltr">{tender.number}</bdi>
        {myPart !== 'owner' && (
          <>
            {' '}
            · <bdi>{fullNameOf(tender.client)}</bdi>
          </>
        )}
      </Hint>
      <Hint>{details.filter(Boolean).join(' · ')}</Hint>
    </LinkRow>
  );
}
