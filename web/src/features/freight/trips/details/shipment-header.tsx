import CopyIcon from '@mui/icons-material/ContentCopyOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Shipment } from '../../../../shared/api/types';
import { Lane } from '../../../../shared/catalogues/lane';
import { useLocale } from '../../../../shared/i18n/locale';
import { useHasDuty } from '../../../../shared/routing/duty';
import { useVisit } from '../../../../shared/routing/visit';
import { BackLink } from '../../../../shared/ui/back-link';
import { PageTitle } from '../../../../shared/ui/page-title';
import { ContractLink } from '../../call-offs/contract-link';
import type { ActionProps } from '../../shipments/shipment-actions';
import { isParty, may } from '../../shipments/shipment-state';
import { ShipmentStatusBadge } from '../../shipments/shipment-status';

const WRAPPING_ROW = { alignItems: 'center', flexWrap: 'wrap', '&:empty': { display: 'none' } };

function EditLink({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  // A hybrid account can open its own load from the carrier area, which has no form.
  const area = shipment.myPart === 'admin' ? 'admin' : 'client';
  if (!may(shipment, 'edit_contacts')) return null;
  return (
    <Button
      size="small"
      variant="outlined"
      startIcon={<EditIcon />}
      component={Link}
      to={`/${area}/shipments/update/${shipment._id}`}
    >
      {t(
        may(shipment, 'edit') || may(shipment, 'reset_offers') ? 'shipments.edit' : 'shipments.editContacts',
      )}
    </Button>
  );
}

export function ShipmentHeader({ shipment, onAction }: ActionProps): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const isOperating = useHasDuty('operations');
  return (
    <div>
      <PageTitle title={shipment.number} />
      <BackLink
        to={`/${area}/${isParty(shipment) ? 'shipments' : 'new-requests'}`}
        label={t('shipments.backToList')}
      />
      <Stack direction="row" spacing={1.5} sx={{ ...WRAPPING_ROW, justifyContent: 'space-between' }}>
        <Box sx={{ minWidth: 0 }}>
          <Lane
            component="h1"
            variant="h1"
            origin={shipment.pickUpPlace}
            destination={shipment.destinationPlace}
          />
          <Stack direction="row" spacing={1.5} sx={{ ...WRAPPING_ROW, mt: 0.5 }}>
            <Typography component="bdi" dir="ltr" color="textSecondary">
              {shipment.number}
            </Typography>
            {shipment.order && isParty(shipment) && (
              <Typography color="textSecondary">
                {t('orders.truckOf', {
                  number: shipment.order.truckNumber,
                  total: shipment.order.truckCount,
                })}
              </Typography>
            )}
            <ShipmentStatusBadge shipment={shipment} />
            <ContractLink shipment={shipment} />
          </Stack>
        </Box>
        <Stack direction="row" spacing={1} sx={WRAPPING_ROW}>
          <EditLink shipment={shipment} />
          {isOperating && shipment.myPart === 'owner' && (
            <Button
              size="small"
              variant="outlined"
              startIcon={<CopyIcon />}
              component={Link}
              to={`/client/shipments/add?copy=${shipment._id}`}
            >
              {t('shipments.copy')}
            </Button>
          )}
          {(['cancel', 'back_out'] as const)
            .filter((action) => may(shipment, action))
            .map((action) => (
              <Button
                key={action}
                size="small"
                variant="outlined"
                color="error"
                onClick={() => onAction(action)}
              >
                {t(action === 'cancel' && shipment.order ? 'orders.cancelOne' : `trips.action.${action}`)}
              </Button>
            ))}
        </Stack>
      </Stack>
    </div>
  );
}
