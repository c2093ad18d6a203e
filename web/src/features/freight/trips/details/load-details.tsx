import { Card, Divider, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { CARGO_UNITS } from '@domain/core/catalogues/cargo';
import type { Shipment } from '../../../../shared/api/types';
import { nameIn, truckTypeName } from '../../../../shared/catalogues/names';
import { formatDayOrInstant } from '../../../../shared/format/dates';
import { fullNameOf } from '../../../../shared/format/names';
import { formatNumber } from '../../../../shared/format/numbers';
import { useLocale } from '../../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../../shared/theme/styles';
import { Fact, Facts } from '../../../../shared/ui/facts';
import { Section } from '../../../../shared/ui/heading';
import { AudienceFact } from '../../../core/network/audience-fact';
import { describeWaiting } from '../../../core/offers/waiting-terms';
import { CostCentreFact } from './cost-centre';
import { ReceiverTracking } from './receiver-tracking';
import { StopList } from './stop-list';

export function LoadDetails({ shipment }: { shipment: Shipment }): ReactNode {
  const { t, language } = useLocale();
  const text = (typed: string | undefined): ReactNode => typed && <bdi>{typed}</bdi>;
  return (
    <Section title={t('shipments.details')}>
      <Card component={Stack} spacing={2} divider={<Divider />} sx={{ p: CARD_PADDING }}>
        <div>
          <StopList shipment={shipment} />
          <ReceiverTracking shipment={shipment} />
        </div>
        {shipment.containerSize && (
          <Facts minWidth={150}>
            <Fact label={t('container.title')}>{t(`container.sizes.${shipment.containerSize}`)}</Fact>
            <Fact label={t('container.number')}>{text(shipment.containerNumber)}</Fact>
            <Fact label={t('container.seal')}>{text(shipment.containerSeal)}</Fact>
            <Fact label={t('container.freeUntil')}>
              {shipment.containerFreeUntil && formatDayOrInstant(shipment.containerFreeUntil, language)}
            </Fact>
          </Facts>
        )}
        <Facts>
          <Fact label={t('shipments.field.cargoDescription')} wide>
            {text(shipment.cargoDescription)}
          </Fact>
          <Fact label={t('shipments.field.type')} wide>
            {truckTypeName(shipment.truckType, language)}
          </Fact>
          <Fact
            label={t('shipments.field.quantity')}
          >{`${formatNumber(shipment.quantity)} × ${nameIn(language, CARGO_UNITS[shipment.cargoUnit])}`}</Fact>
          <Fact label={t('shipments.field.weightKg')}>
            {t('shipments.kilograms', { weight: formatNumber(shipment.weightKg) })}
          </Fact>
          <Fact
            label={t(
              shipment.isDistanceEstimated ? 'shipments.estimatedDistance' : 'shipments.field.distanceKm',
            )}
          >
            {`${formatNumber(shipment.distanceKm)} ${t('common.km')}`}
          </Fact>
          <Fact label={t('shipments.field.reference')}>{text(shipment.reference)}</Fact>
          <CostCentreFact shipment={shipment} />
          <Fact label={t('shipments.field.incoterm')}>{text(shipment.incoterm)}</Fact>
          <Fact label={t('waiting.title')} wide>
            {describeWaiting(shipment, language)}
          </Fact>
          <Fact label={t('shipments.field.otherRequirements')} wide>
            {text(shipment.otherRequirements)}
          </Fact>
          <AudienceFact record={shipment} />
          <Fact label={t('account.role.client')} wide>
            {shipment.myPart !== 'owner' && text(fullNameOf(shipment.client))}
          </Fact>
        </Facts>
      </Card>
    </Section>
  );
}
