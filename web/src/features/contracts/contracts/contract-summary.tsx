import { Card, Divider, Link, Stack, Typography } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Contract } from '../../../shared/api/types';
import { Lane } from '../../../shared/catalogues/lane';
import { truckTypeName } from '../../../shared/catalogues/names';
import { FileButton } from '../../../shared/files/file-button';
import { formatDate } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { useVisit } from '../../../shared/routing/visit';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { Fact, Facts } from '../../../shared/ui/facts';
import { AudienceFact } from '../../core/network/audience-fact';
import { describeWaiting } from '../../core/offers/waiting-terms';
import { ContractStatusBadge, measuresOf, Price } from './contract-terms';
import { PriceMeaning } from './price-meaning';

const AudienceDialog = lazy(() => import('./audience-dialog'));

export function ContractSummary({ contract }: { contract: Contract }): ReactNode {
  const { t, language } = useLocale();
  const { area } = useVisit();
  const { volume, distance, duration } = measuresOf(t, contract);
  const [isAddressing, setIsAddressing] = useState(false);
  const mayAddress =
    useHasDuty('operations') && contract.myPart === 'owner' && contract.status === 'receiving_offers';

  return (
    <Card component="section" aria-label={t('contracts.summary')} sx={{ p: CARD_PADDING }}>
      <Stack spacing={2} divider={<Divider />}>
        <Stack
          direction="row"
          spacing={2}
          sx={{ alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' }}
        >
          <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', flexWrap: 'wrap' }}>
            <Lane origin={contract.origin} destination={contract.destination} variant="h2" />
            {contract.truckType && (
              <Typography color="textSecondary">{truckTypeName(contract.truckType, language)}</Typography>
            )}
            <ContractStatusBadge contract={contract} />
            {contract.renewalOf && (
              <Link component={RouterLink} to={`/${area}/contracts/${contract.renewalOf}`} underline="always">
                {t('running.renews')}
              </Link>
            )}
          </Stack>
          {contract.initialContractFile && (
            <FileButton path={contract.initialContractFile} label={t('contracts.file')} iconSize={40} />
          )}
        </Stack>
        <Facts>
          <Fact
            label={t(contract.rateCard ? 'contracts.rateCard.average' : 'contracts.offeredPriceExVat')}
            wide
          >
            <Price rials={contract.priceOffered} basis={contract.priceOfferedRelated} />
          </Fact>
          <Fact label={t('contracts.averageShipments')}>{volume}</Fact>
          <Fact label={t('contracts.field.distance')}>{distance}</Fact>
          <Fact label={t('contracts.duration')}>{duration}</Fact>
          <Fact label={t('contracts.orderDate')}>{formatDate(contract.created_at, language)}</Fact>
          <Fact label={t('waiting.title')} wide>
            {describeWaiting(contract, language)}
          </Fact>
          <Fact label={t('account.role.client')} wide>
            {contract.myPart !== 'owner' && <bdi>{fullNameOf(contract.client)}</bdi>}
          </Fact>
          {!contract.rateCard && (
            <AudienceFact record={contract} onChange={mayAddress ? () => setIsAddressing(true) : undefined} />
          )}
        </Facts>
        {contract.agreedPrice === undefined && !contract.rateCard && (
          <PriceMeaning
            rials={contract.priceOffered}
            basis={contract.priceOfferedRelated}
            loadsPerMonth={contract.loadsPerMonth}
          />
        )}
        {contract.notes && (
          <Typography dir="auto" variant="body2" sx={{ whiteSpace: 'pre-line' }}>
            {contract.notes}
          </Typography>
        )}
      </Stack>
      <Suspense>
        {isAddressing && <AudienceDialog contract={contract} onClose={() => setIsAddressing(false)} />}
      </Suspense>
    </Card>
  );
}
