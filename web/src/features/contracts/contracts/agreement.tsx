import { Card, Divider, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { Contract } from '../../../shared/api/types';
import { formatDate, formatDay } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { PartyContact } from '../../../shared/ui/contact';
import { Fact, Facts } from '../../../shared/ui/facts';
import { Section } from '../../../shared/ui/heading';
import { DocumentButton } from '../../../shared/files/document-button';
import { Price } from './contract-terms';
import { PriceMeaning } from './price-meaning';

/** The awarded terms and how to reach the other party. The server gives them only to those who may see them. */
export function Agreement({ contract }: { contract: Contract }): ReactNode {
  const { t, language } = useLocale();
  const {
    agreedPrice,
    agreedPriceRelated,
    startDate,
    endDate,
    loadsPerMonth,
    awardedAt,
    myPart,
    carrier,
    carrierContact,
    clientContact,
  } = contract;
  if (agreedPrice === undefined || !agreedPriceRelated) return null;

  return (
    <Section title={t('contracts.agreement')}>
      <Card sx={{ p: 2 }}>
        <Stack spacing={2} divider={<Divider />}>
          <Facts minWidth={110}>
            <Fact
              label={t(contract.rateCard ? 'contracts.rateCard.average' : 'contracts.agreedPriceExVat')}
              wide
            >
              <Price rials={agreedPrice} basis={agreedPriceRelated} />
            </Fact>
            <Fact label={t('contracts.startDate')}>
              {startDate && <bdi dir="ltr">{formatDay(startDate)}</bdi>}
            </Fact>
            <Fact label={t('running.lastDay')}>{endDate && <bdi dir="ltr">{formatDay(endDate)}</bdi>}</Fact>
            <Fact label={t('contracts.awardedOn')}>{awardedAt && formatDate(awardedAt, language)}</Fact>
          </Facts>
          <Stack spacing={1.5} sx={{ alignItems: 'start' }}>
            {!contract.rateCard && (
              <PriceMeaning rials={agreedPrice} basis={agreedPriceRelated} loadsPerMonth={loadsPerMonth} />
            )}
            <DocumentButton
              size="small"
              pdf={{
                route: '/api/v0.1/contracts/award-record/{id}',
                record: contract,
                title: t('running.awardRecord'),
              }}
            >
              {t('running.awardRecord')}
            </DocumentButton>
          </Stack>
          {myPart !== 'owner' && clientContact && (
            <PartyContact side="client" party={contract.client} contact={clientContact} />
          )}
          {myPart !== 'bidder' && carrier && carrierContact && (
            <PartyContact side="carrier" party={carrier} contact={carrierContact} />
          )}
        </Stack>
      </Card>
    </Section>
  );
}
