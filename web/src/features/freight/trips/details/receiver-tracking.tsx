import { Box, Checkbox, FormControlLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { usePhoneChannels } from '../../../../shared/api/site';
import type { Shipment } from '../../../../shared/api/types';
import { useLocale } from '../../../../shared/i18n/locale';
import { useHasDuty } from '../../../../shared/routing/duty';
import { Hint } from '../../../../shared/ui/heading';
import { useUpdateShipment } from '../../shipments/shipment-commands';

/** For the client, until the delivery. Ticked on a loaded truck, it sends the link at once. */
export function ReceiverTracking({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const update = useUpdateShipment(shipment);
  const [isOperating, channels] = [useHasDuty('operations'), usePhoneChannels()];
  const { myPart, stage, stops, sendsTracking = false } = shipment;
  const isAhead = ['receiving_offers', 'processing', 'planned', 'going'].includes(stage);
  const hasPhone = stops.some(({ kind, contactPhone }) => kind === 'drop_off' && contactPhone);
  if (myPart !== 'owner' || !isOperating || channels.length === 0 || !isAhead) return null;
  if (!hasPhone && !sendsTracking) return null;
  return (
    <Box sx={{ mt: 1 }}>
      <FormControlLabel
        label={t('shipments.sendsTracking.label')}
        control={
          <Checkbox
            checked={update.isPending ? update.variables.sendsTracking : sendsTracking}
            onChange={(_event, isChosen) => update.isPending || update.mutate({ sendsTracking: isChosen })}
          />
        }
      />
      <Hint sx={{ mt: 0.5 }}>
        {t(hasPhone ? 'shipments.sendsTracking.hint' : 'shipments.sendsTracking.noPhone')}
      </Hint>
    </Box>
  );
}
