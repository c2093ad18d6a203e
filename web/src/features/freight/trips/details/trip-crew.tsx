import WaybillIcon from '@mui/icons-material/ReceiptLongOutlined';
import { Button, Card, Divider, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { countryOf } from '@domain/core/catalogues/places-abroad';
import { truckTypeName } from '../../../../shared/catalogues/names';
import { formatLocal } from '../../../../shared/format/dates';
import { useLocale } from '../../../../shared/i18n/locale';
import { PartyContact, PhoneLink } from '../../../../shared/ui/contact';
import { Fact, Facts } from '../../../../shared/ui/facts';
import { Section } from '../../../../shared/ui/heading';
import type { ActionProps } from '../../shipments/shipment-actions';
import { may } from '../../shipments/shipment-state';

/** Who carries the load and how to reach them. The server gives this only to the parties. */
export function TripCrew({ shipment, onAction }: ActionProps): ReactNode {
  const { t, language } = useLocale();
  const { truck, driver, deliveringTime, myPart, client, clientContact, carrier, carrierContact } = shipment;
  if (!truck || !driver) return null;
  return (
    <Section title={t('trips.crew')}>
      <Card component={Stack} spacing={2} divider={<Divider />} sx={{ p: 2 }}>
        <Stack spacing={2}>
          <Facts>
            <Fact label={t('trips.truck')} wide>
              <bdi dir="ltr">{truck.plateNumber}</bdi> · {truckTypeName(truck.truckType, language)}
            </Fact>
            <Fact label={t('trips.driver')} wide>
              <bdi>{driver.name}</bdi>
              <PhoneLink number={driver.phoneNumber} />
            </Fact>
            <Fact label={t('shipmentOffers.deliversBy')} wide>
              {deliveringTime && formatLocal(deliveringTime, language, countryOf(shipment.dropOffPlace))}
            </Fact>
          </Facts>
          <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
            {shipment.stage !== 'cancelled' && (
              <Button
                size="small"
                variant="outlined"
                startIcon={<WaybillIcon />}
                onClick={() => onAction('waybill')}
              >
                {t('trips.action.waybill')}
              </Button>
            )}
            {/* This dialog lists the reader's own fleet. The console has its own. */}
            {myPart === 'haulier' && may(shipment, 'swap') && (
              <Button size="small" onClick={() => onAction('swap')}>
                {t('trips.action.swap')}
              </Button>
            )}
          </Stack>
        </Stack>
        {myPart !== 'owner' && clientContact && (
          <PartyContact side="client" party={client} contact={clientContact} />
        )}
        {myPart !== 'haulier' && carrier && carrierContact && (
          <PartyContact side="carrier" party={carrier} contact={carrierContact} />
        )}
      </Card>
    </Section>
  );
}
