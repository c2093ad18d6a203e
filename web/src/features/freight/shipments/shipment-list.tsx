import TruckIcon from '@mui/icons-material/LocalShippingOutlined';
import { Box, Button, FormControlLabel, Switch } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'react-router';
import { useLocale } from '../../../shared/i18n/locale';
import { useTableAddress } from '../../../shared/routing/table-address';
import { DividedList } from '../../../shared/ui/divided-list';
import { EmptyState } from '../../../shared/ui/empty-state';
import { PageHeader, Section } from '../../../shared/ui/heading';
import { Loading } from '../../../shared/ui/loading';
import { PagedList } from '../../../shared/ui/paged-list';
import { SheetActions } from '../../core/sheets/sheet-actions';
import { PostShipmentButton } from './post-shipment-button';
import { ShipmentFilterBar } from './shipment-filter-bar';
import { filtersIn } from './shipment-filters';
import { type ShipmentSource, useListedShipments } from './shipment-queries';
import { ShipmentRow } from './shipment-row';

const ShipmentTable = lazy(() => import('./table/shipment-table'));

const SORTS = ['pickUpDate', 'reference', 'stage'] as const;

function NoShipments({ source }: { source: ShipmentSource | 'filtered' }): ReactNode {
  const { t } = useLocale();
  const link = (to: string, label: string): ReactNode => (
    <Button variant="outlined" component={Link} to={to}>
      {label}
    </Button>
  );
  const nextSteps: Partial<Record<typeof source, ReactNode>> = {
    client: <PostShipmentButton variant="outlined" />,
    carrier: link('/carrier/new-requests', t('shipments.browse')),
    requests: link('/carrier/contracts', t('contracts.browse')),
    filtered: link('?', t('common.clearFilters')),
  };
  return (
    <EmptyState
      icon={<TruckIcon />}
      title={t('shipments.empty')}
      hint={t(`shipments.emptyHint.${source}`)}
      action={nextSteps[source]}
    />
  );
}

/** Shipments with their search and filters. They are a section of a home page, or a page of their own. */
export function ShipmentList({
  source,
  isPage = false,
}: {
  source: ShipmentSource;
  isPage?: boolean;
}): ReactNode {
  const { t } = useLocale();
  const isOwn = source !== 'requests';
  const { params, paging, q, change, isTable, sort } = useTableAddress(SORTS, { mayBeTable: isOwn });
  const filters = filtersIn(params, source);
  const isOn = (name: string): true | undefined => (source === 'requests' && params.has(name)) || undefined;
  const switches = { fitsMyTrucks: isOn('fits'), hasBookNow: isOn('bookNow') };
  const shipments = useListedShipments(source, {
    ...filters,
    ...paging,
    ...switches,
    sort,
    q,
    byOrder: source !== 'carrier' || undefined,
  });
  // As the server folds them: by a state or a search, only the open loads of an order make one row.
  const showsOrders =
    source === 'client' && ![q, filters.id, filters.status, filters.carrier, filters.truck].some(Boolean);
  const isFiltered = [q, ...Object.values(switches), ...Object.values(filters)].some(Boolean);

  const heading = { title: t(`shipments.title.${source}`), total: shipments.data?.total };
  const sheetActions = <SheetActions kind="shipments" filters={{ ...filters, q, as: source }} />;
  const empty = <NoShipments source={isFiltered ? 'filtered' : source} />;
  const list = (
    <>
      <ShipmentFilterBar filters={filters} source={source} />
      {isOwn && isTable ? (
        <Suspense fallback={<Loading />}>
          <ShipmentTable
            side={source}
            listsOrders={showsOrders}
            query={shipments}
            sort={sort}
            empty={empty}
          />
        </Suspense>
      ) : (
        <PagedList query={shipments} empty={empty}>
          {(items) => (
            <DividedList>
              {items.map((shipment) => (
                <ShipmentRow key={shipment._id} shipment={shipment} standsForOrder={showsOrders} />
              ))}
            </DividedList>
          )}
        </PagedList>
      )}
    </>
  );

  if (isPage && isOwn) {
    return (
      <>
        <PageHeader {...heading} subtitle={t(`shipments.subtitle.${source}`)} action={sheetActions} />
        {list}
      </>
    );
  }
  const switchFor = (name: string, label: string): ReactNode => (
    <FormControlLabel
      label={label}
      sx={{ mr: 0 }}
      control={
        <Switch
          checked={Boolean(isOn(name))}
          onChange={(_event, isChecked) => change({ [name]: isChecked ? 'true' : '' })}
        />
      }
    />
  );
  const feedSwitches = (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 3 }}>
      {switchFor('fits', t('shipments.fitsMyTrucks'))}
      {switchFor('bookNow', t('shipments.bookNow'))}
    </Box>
  );
  return (
    <Section {...heading} action={source === 'requests' ? feedSwitches : sheetActions}>
      {list}
    </Section>
  );
}
