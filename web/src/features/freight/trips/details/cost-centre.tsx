import EditIcon from '@mui/icons-material/EditOutlined';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { Shipment } from '../../../../shared/api/types';
import { FormDialog } from '../../../../shared/forms/form-dialog';
import { useLocale } from '../../../../shared/i18n/locale';
import { useHasDuty } from '../../../../shared/routing/duty';
import { Fact } from '../../../../shared/ui/facts';
import { IconAction } from '../../../../shared/ui/icon-action';
import { CostCentreInput } from '../../shipments/form/cost-centre-input';
import { useUpdateShipment } from '../../shipments/shipment-commands';

function CostCentreDialog({ shipment, onClose }: { shipment: Shipment; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const update = useUpdateShipment(shipment);
  const form = useForm({ defaultValues: { costCentre: shipment.costCentre ?? '' } });
  return (
    <FormDialog
      title={t('shipments.field.costCentre')}
      form={form}
      submitLabel={t('common.save')}
      onSubmit={(values) => update.mutateAsync(values)}
      onClose={onClose}
    >
      <CostCentreInput />
    </FormDialog>
  );
}

/** Its client may file a load anew at any time, also once it is paid. */
export function CostCentreFact({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const [isEditing, setIsEditing] = useState(false);
  const mayChange = useHasDuty('operations') && shipment.myPart === 'owner';
  if (!mayChange && !shipment.costCentre) return null;
  return (
    <Fact label={t('shipments.field.costCentre')}>
      <bdi>{shipment.costCentre ?? t('common.lane.unstated')}</bdi>
      {mayChange && (
        <IconAction
          size="small"
          label={t('shipments.changeCostCentre')}
          onClick={() => setIsEditing(true)}
          sx={{ my: -1.5 }}
        >
          <EditIcon fontSize="small" />
        </IconAction>
      )}
      {isEditing && <CostCentreDialog shipment={shipment} onClose={() => setIsEditing(false)} />}
    </Fact>
  );
}
