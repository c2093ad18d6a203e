import { lazy, type ReactNode } from 'react';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatDate } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { useListAddress } from '../../../shared/routing/list-address';
import { FilterBar } from '../../../shared/ui/filter-bar';
import { SearchBox } from '../../../shared/ui/search-box';
import { type FilterName, FILTERS_OF, type ShipmentFilters } from './shipment-filters';
import type { ShipmentSource } from './shipment-queries';

const ShipmentFilterDialog = lazy(() => import('./shipment-filter-dialog'));

export function ShipmentFilterBar({
  filters,
  source,
}: {
  filters: ShipmentFilters;
  source: ShipmentSource;
}): ReactNode {
  const { t, language } = useLocale();
  const names = FILTERS_OF[source];
  const worded: Partial<Record<FilterName, string>> = {
    ...filters,
    status: filters.status && t(`shipments.status.${filters.status}`),
    pickUpPlace: usePlaceName(filters.pickUpPlace),
    dropOffPlace: usePlaceName(filters.dropOffPlace),
    pickUpDate: filters.pickUpDate && formatDate(filters.pickUpDate, language),
    dropOffDate: filters.dropOffDate && formatDate(filters.dropOffDate, language),
    pickUpFrom: filters.pickUpFrom && formatDate(filters.pickUpFrom, language),
    pickUpTo: filters.pickUpTo && formatDate(filters.pickUpTo, language),
    contractId: filters.contractId && t('callOffs.ofOneContract'),
    type: truckTypeName(filters.type, language),
  };
  return (
    <FilterBar
      search={<SearchBox label={t('shipments.search')} />}
      change={useListAddress().change}
      filters={names.map((name) => ({ name, label: t(`shipments.field.${name}`), value: worded[name] }))}
      dialog={(props) => <ShipmentFilterDialog {...props} names={names} filters={filters} />}
    />
  );
}
