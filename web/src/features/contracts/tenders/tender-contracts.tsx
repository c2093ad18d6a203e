import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { fullNameOf } from '../../../shared/format/names';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint, Section } from '../../../shared/ui/heading';
import { LinkRow } from '../../../shared/ui/link-list';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { ContractStatusBadge } from '../contracts/contract-terms';
import type { Tender } from './tender-calls';

/** What the award made, and whose turn it is on each. */
export function TenderContracts({ tender: { contracts, myPart } }: { tender: Tender }): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const isCarrier = myPart === 'bidder';
  if (contracts.length === 0) return null;
  return (
    <Section title={t('tenders.contracts.title')} total={contracts.length}>
      <DividedList>
        {contracts.map(({ _id, number, carrier, status, isSigned, laneCount, loadsPerMonth }) => (
          <LinkRow key={_id} to={`/${area}/contracts/${_id}`}>
            <Stack
              direction="row"
              spacing={1}
              sx={{ alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' }}
            >
              <div>
                <Typography sx={{ fontWeight: 600 }}>
                  <bdi>{fullNameOf(carrier)}</bdi>
                </Typography>
                <Hint>
                  <bdi dir="ltr">{number}</bdi> · {t('tenders.laneCount', { smart_count: laneCount })} ·{' '}
                  {loadsPerMonth > 0
                    ? t('tenders.loadsAMonth', { loads: formatNumber(loadsPerMonth) })
                    : t('tenders.matrix.asBackup')}
                </Hint>
              </div>
              {status === 'receiving_offers' ? (
                <StatusBadge
                  tone={isSigned === isCarrier ? 'info' : 'warning'}
                  label={t(isSigned ? 'tenders.contracts.signed' : 'tenders.contracts.unsigned')}
                />
              ) : (
                <ContractStatusBadge contract={{ status }} />
              )}
            </Stack>
          </LinkRow>
        ))}
      </DividedList>
    </Section>
  );
}
