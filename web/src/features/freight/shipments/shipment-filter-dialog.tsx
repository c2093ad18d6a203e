import type { ReactNode } from 'react';
import { SHIPMENT_STATUSES, STAGES_OF_STATUS } from '@domain/freight/shipments';
import { PlaceField, TruckTypeField } from '../../../shared/catalogues/catalogue-fields';
import { DateInput } from '../../../shared/forms/date-input';
import { FieldRow } from '../../../shared/forms/field-row';
import { FilterFormDialog } from '../../../shared/forms/filter-form-dialog';
import { SelectInput } from '../../../shared/forms/select-input';
import { TextInput } from '../../../shared/forms/text-input';
import { PriceInput } from '../../../shared/forms/usual-inputs';
import { useLocale } from '../../../shared/i18n/locale';
import type { FilterDialogProps } from '../../../shared/ui/filter-bar';
import type { FilterName, ShipmentFilters } from './shipment-filters';

const STATUSES_IN_USE = SHIPMENT_STATUSES.filter((status) => STAGES_OF_STATUS[status].length > 0);

interface ShipmentFilterDialogProps extends FilterDialogProps {
  names: readonly FilterName[];
  filters: ShipmentFilters;
}

export default function ShipmentFilterDialog({ names, ...props }: ShipmentFilterDialogProps): ReactNode {
  const { t } = useLocale();
  return (
    <FilterFormDialog {...props} names={names} labelOf={(name) => t(`shipments.field.${name}`)}>
      {(field) => (
        <FieldRow>
          <PlaceField {...field('pickUpPlace')} />
          <PlaceField {...field('dropOffPlace')} />
          <DateInput {...field('pickUpDate')} />
          <DateInput {...field('dropOffDate')} />
          <DateInput {...field('pickUpFrom')} />
          <DateInput {...field('pickUpTo')} />
          <TruckTypeField {...field('type')} />
          <TextInput {...field('id')} />
          {names.includes('status') && (
            <SelectInput
              {...field('status')}
              choices={STATUSES_IN_USE}
              labelOf={(status) => t(`shipments.status.${status}`)}
            />
          )}
          {names.includes('minBookNowPrice') && <PriceInput {...field('minBookNowPrice')} />}
          {names.includes('truck') && <TextInput {...field('truck')} />}
          {names.includes('carrier') && <TextInput {...field('carrier')} />}
        </FieldRow>
      )}
    </FilterFormDialog>
  );
}
