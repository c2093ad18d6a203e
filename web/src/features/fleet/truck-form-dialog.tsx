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
import { SelectInput } from '../../shared/forms/select-input';
import { TextInput } from '../../shared/forms/text-input';
import { useLocale } from '../../shared/i18n/locale';
import { useSaveTruck } from './fleet-commands';
import { type Truck, useMyDrivers } from './fleet-queries';
import { nameOf } from './members';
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
  const form = useForm<BodyOf<'/trucks/create', 'post'> & { usualDriverId: string }>({
    defaultValues: {
      plateNumber: truck?.plateNumber ?? '',
      truckType: truck?.truckType ?? '',
      usualDriverId: truck?.usualDriverId ?? '',
      registrationExpiry: truck?.registrationExpiry ?? '',
      insuranceExpiry: truck?.insuranceExpiry ?? '',
      operatingCardExpiry: truck?.operatingCardExpiry ?? '',
    },
  });
  const drivers = useMyDrivers().data?.items;
  const names = new Map(drivers?.map((driver) => [driver._id, nameOf(driver)]));
  if (drivers && truck?.usualDriverId && !names.has(truck.usualDriverId))
    names.set(truck.usualDriverId, t('errors.driver_archived'));
  const [asksPapers, setAsksPapers] = useState(truck !== undefined);
  // A draft can fill them in.
  const hasPapers = useWatch({
    control: form.control,
    compute: ({ plateNumber, truckType, usualDriverId, ...papers }) => Object.values(papers).some(Boolean),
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
      {names.size > 0 && (
        <SelectInput
          control={form.control}
          name="usualDriverId"
          optional
          label={t('fleet.truck.pair')}
          hint={t('fleet.form.usualDriverHint')}
          emptyLabel={t('fleet.form.noUsualDriver')}
          choices={[...names.keys()]}
          labelOf={(id) => names.get(id) ?? ''}
        />
      )}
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
