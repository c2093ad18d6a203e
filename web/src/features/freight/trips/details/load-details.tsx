import { Box, Card, Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { CARGO_UNITS } from '@domain/core/catalogues/cargo';
import { type End, ENDS } from '@domain/freight/shipments';
import type { Shipment } from '../../../../shared/api/types';
import { usePlaceName } from '../../../../shared/catalogues/known-places';
import { nameIn, truckTypeName } from '../../../../shared/catalogues/names';
import { formatDayOrInstant } from '../../../../shared/format/dates';
import { fullNameOf } from '../../../../shared/format/names';
import { formatNumber } from '../../../../shared/format/numbers';
import { useLocale } from '../../../../shared/i18n/locale';
import { CARD_PADDING } from '../../../../shared/theme/styles';
import { PhoneLink } from '../../../../shared/ui/contact';
import { Fact, Facts } from '../../../../shared/ui/facts';
import { Hint, Section } from '../../../../shared/ui/heading';

function StopDetails({ shipment, stop }: { shipment: Shipment; stop: End }): ReactNode {
  const { t, language } = useLocale();
  const placeName = usePlaceName(shipment[`${stop}Place`]);
  const contactName = shipment[`${stop}ContactName`];
  return (
    <Box sx={{ flex: 1, minWidth: 0 }}>
      <Typography variant="caption" color="textSecondary">
        {t(`shipments.stop.${stop}`)}
      </Typography>
      <Typography variant="h3">{placeName}</Typography>
      <Typography sx={{ fontWeight: 500 }}>
        {formatDayOrInstant(shipment[`${stop}Date`], language)}
      </Typography>
      <Hint>
        <bdi>{shipment[`${stop}Address`]}</bdi>
      </Hint>
      {contactName && (
        <Typography variant="body2" sx={{ mt: 1 }}>
          <bdi>{contactName}</bdi>
        </Typography>
      )}
      <PhoneLink number={shipment[`${stop}ContactPhone`]} />
    </Box>
  );
}

export function LoadDetails({ shipment }: { shipment: Shipment }): ReactNode {
  const { t, language } = useLocale();
  const text = (typed: string | undefined): ReactNode => typed && <bdi>{typed}</bdi>;
  return (
    <Section title={t('shipments.details')}>
      <Card component={Stack} spacing={2} divider={<Divider />} sx={{ p: CARD_PADDING }}>
        <Stack direction={{ xs: 'column', sm: 'row' }} spacing={2}>
          {ENDS.map((stop) => (
            <StopDetails key={stop} shipment={shipment} stop={stop} />
          ))}
        </Stack>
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
          <Fact label={t('shipments.field.incoterm')}>{text(shipment.incoterm)}</Fact>
          <Fact label={t('shipments.field.otherRequirements')} wide>
            {text(shipment.otherRequirements)}
          </Fact>
          <Fact label={t('account.role.client')} wide>
            {shipment.myPart !== 'owner' && text(fullNameOf(shipment.client))}
          </Fact>
        </Facts>
      </Card>
    </Section>
  );
}
