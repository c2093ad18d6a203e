import AddIcon from '@mui/icons-material/AddOutlined';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { readPlate } from '@domain/core/input/identifiers';
import type { BodyOf } from '../../shared/api/types';
import { TruckTypeField } from '../../shared/catalogues/catalogue-fields';
import { readableBy } from '../../shared/forms/checks';
import { FieldRow } from '../../shared/forms/field-row';
import { FormDialog } from '../../shared/forms/form-dialog';
import { TextInput } from '../../shared/forms/text-input';
import { useLocale } from '../../shared/i18n/locale';
import { useSaveTruck } from './fleet-commands';
import type { Truck } from './fleet-queries';
import { PaperInputs } from './paper-inputs';

export default function TruckFormDialog({
  truck,
  onClose,
}: {
  truck?: Truck;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const save = useSaveTruck(truck?._id);
  const form = useForm<BodyOf<'/trucks/create', 'post'>>({
    defaultValues: {
      plateNumber: truck?.plateNumber ?? '',
      truckType: truck?.truckType ?? '',
      registrationExpiry: truck?.registrationExpiry ?? '',
      insuranceExpiry: truck?.insuranceExpiry ?? '',
      operatingCardExpiry: truck?.operatingCardExpiry ?? '',
    },
  });
  const [asksPapers, setAsksPapers] = useState(truck !== undefined);
  // A draft can fill them in.
  const hasPapers = useWatch({
    control: form.control,
    compute: ({ plateNumber, truckType, ...papers }) => Object.values(papers).some(Boolean),
  });
  if (hasPapers && !asksPapers) setAsksPapers(true);

  return (
    <FormDialog
      width="sm"
      form={form}
      title={t(truck ? 'fleet.truck.editTitle' : 'fleet.truck.add')}
      submitLabel={t(truck ? 'common.save' : 'fleet.form.add')}
      onSubmit={save.mutateAsync}
      onClose={onClose}
    >
      <FieldRow>
        <TextInput
          control={form.control}
          name="plateNumber"
          label={t('fleet.form.plate')}
          hint={t('fleet.form.plateHint')}
          check={readableBy(readPlate)}
        />
        <TruckTypeField control={form.control} name="truckType" label={t('fleet.form.truckType')} />
      </FieldRow>
      {asksPapers ? (
        <PaperInputs kind="truck" member={truck} />
      ) : (
        <Button startIcon={<AddIcon />} onClick={() => setAsksPapers(true)} sx={{ alignSelf: 'start' }}>
          {t('fleet.form.papers')}
        </Button>
      )}
    </FormDialog>
  );
}
