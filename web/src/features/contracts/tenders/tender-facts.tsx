import { Alert, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { isErrorKey } from '@domain/error-status';
import { formatDate, formatDateTime } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { formatNumber } from '../../../shared/format/numbers';
import type { LabelKey } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Typed } from '../../../shared/ui/typed';
import { AudienceFact } from '../../core/network/audience-fact';
import { describeWaiting } from '../../core/offers/waiting-terms';
import type { Tender } from './tender-calls';

/** What its reader should know first. */
function standingOf({ status, myPart, isSecondRound, contracts, bidObstacle }: Tender): LabelKey | undefined {
  if (myPart === 'owner' || myPart === 'admin') {
    if (status === 'draft') return 'tenders.standing.draft';
    return status === 'open' ? 'tenders.standing.sealed' : undefined;
  }
  if (status === 'open' && isErrorKey(bidObstacle)) return `errors.${bidObstacle}`;
  if (status === 'open') return isSecondRound ? 'tenders.standing.secondRound' : undefined;
  if (myPart !== 'bidder') return 'errors.tender_closed';
  if (status === 'closed') return 'tenders.standing.deciding';
  return status === 'awarded' && contracts.length === 0 ? 'tenders.standing.lost' : undefined;
}

export function TenderFacts({ tender }: { tender: Tender }): ReactNode {
  const { t, language } = useLocale();
  const standing = standingOf(tender);
  return (
    <>
      {standing && (
        <Alert severity="info" role="note">
          {t(standing)}
        </Alert>
      )}
      <Card component={Stack} spacing={2} sx={{ p: CARD_PADDING }}>
        <Facts>
          <Fact label={t('tenders.field.closes')} wide>
            {formatDateTime(tender.closesAt, language)}
          </Fact>
          <Fact label={t('tenders.field.start')}>{formatDate(tender.startDate, language)}</Fact>
          <Fact label={t('contracts.duration')}>
            {t('contracts.months', { smart_count: tender.contractDuration })}
          </Fact>
          <Fact label={t('tenders.lanes')}>{formatNumber(tender.laneCount)}</Fact>
          <Fact label={t('tenders.field.loads')}>{formatNumber(tender.loadsPerMonth)}</Fact>
          <Fact label={t('waiting.title')} wide>
            {describeWaiting(tender, language)}
          </Fact>
          <AudienceFact record={tender} />
          <Fact label={t('account.role.client')} wide>
            {tender.myPart !== 'owner' && <bdi>{fullNameOf(tender.client)}</bdi>}
          </Fact>
        </Facts>
        <Typed text={tender.notes} variant="body2" />
      </Card>
    </>
  );
}
