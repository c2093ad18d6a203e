import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { Shipment, User } from '../../../../shared/api/types';
import { fullNameOf } from '../../../../shared/format/names';
import { useLocale } from '../../../../shared/i18n/locale';
import { useVisit } from '../../../../shared/routing/visit';
import { isUnderWay } from '../../shipments/shipment-state';

export function isDrivenBy({ driver }: Shipment, user: User): boolean {
  return !!driver && (driver.phoneNumber === user.phoneNumber || driver.name === fullNameOf(user));
}

/** A carrier who drives the trip himself has nobody to send its link to. */
export function OwnTripButton({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  const { driverLink } = shipment;
  if (!driverLink || !isDrivenBy(shipment, user) || !isUnderWay(shipment)) return null;
  return (
    <Button
      variant="contained"
      size="large"
      startIcon={<TruckIcon />}
      href={driverLink}
      sx={{ alignSelf: { sm: 'start' } }}
    >
      {t('trips.link.driver.open')}
    </Button>
  );
}
