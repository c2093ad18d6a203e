import type { ReactNode } from 'react';
import type { EarningsGroup, OnTimeGroup, ReportGroup, SpendGroup } from '@domain/billing/reports';
import { api, WITHOUT_TIMEOUT } from '../../../shared/api/client';
import { useRead } from '../../../shared/api/reads';
import type { Schemas } from '../../../shared/api/types';
import { usePlaceName } from '../../../shared/catalogues/known-places';
import { Lane } from '../../../shared/catalogues/lane';
import { truckTypeName } from '../../../shared/catalogues/names';
import { formatMonth } from '../../../shared/format/dates';
import { formatNumber, formatPercent, formatRials } from '../../../shared/format/numbers';
import type { Translate } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import type { Days } from '../../../shared/routing/list-address';
import { Hint } from '../../../shared/ui/heading';
import { Figure } from '../../../shared/ui/money';
import { QueryView } from '../../../shared/ui/query-view';
import { type Column, ReportView } from './report-view';

interface ReportProps<Group> {
  days: Days;
  groupBy: Group;
}

type Grouped = Pick<Schemas['SpendRowView'], 'key' | 'name' | 'origin' | 'destination'>;

const REPORTS = 'reports';

/** Adding up a year takes longer than a list. */
function sent<Query>(query: Query): { params: { query: Query } } & typeof WITHOUT_TIMEOUT {
  return { params: { query }, ...WITHOUT_TIMEOUT };
}

function useGroupColumn(groupBy: ReportGroup): Column<Grouped> {
  const { t, language } = useLocale();
  function show({ key, name, origin, destination }: Grouped): ReactNode {
    if (!key) return t('reports.none');
    if (origin) return <Lane origin={origin} destination={destination} />;
    return groupBy === 'month' ? (
      `${formatMonth(`${key}-01`, language)} ${key.slice(0, 4)}`
    ) : (
      <bdi>{name ?? key}</bdi>
    );
  }
  return [t(`reports.group.${groupBy}`), show];
}

type MoneyPart = 'net' | 'vat' | 'total' | 'commission' | 'earnings';

function moneyColumns<Part extends MoneyPart>(
  t: Translate,
  ...parts: Part[]
): Column<Record<Part | 'loads', number>>[] {
  const headingOf = (part: MoneyPart): string => t(`reports.column.${part}`);
  return [
    [t('reports.column.loads'), (row) => formatNumber(row.loads)],
    ...parts.map((part): Column<Record<Part, number>> => [
      headingOf(part),
      (row) => <Figure rials={row[part]} />,
    ]),
  ];
}

export function SpendReport({ days, groupBy }: ReportProps<SpendGroup>): ReactNode {
  const { t } = useLocale();
  const group = useGroupColumn(groupBy);
  const report = useRead([REPORTS, 'spend', days, groupBy], () =>
    api.GET('/api/v0.1/reports/spend', sent({ ...days, groupBy })),
  );
  return (
    <QueryView query={report}>
      {({ rows, totals }) => (
        <ReportView<(typeof rows)[number]>
          name="spend"
          rows={rows}
          totals={{ key: '', ...totals }}
          group={group}
          isByMonth={groupBy === 'month'}
          figures={moneyColumns(t, 'net', 'vat', 'total')}
          barOf={({ total }) => ({ value: total, text: formatRials(total) })}
        />
      )}
    </QueryView>
  );
}

export function EarningsReport({ days, groupBy }: ReportProps<EarningsGroup>): ReactNode {
  const { t } = useLocale();
  const group = useGroupColumn(groupBy);
  const report = useRead([REPORTS, 'earnings', days, groupBy], () =>
    api.GET('/api/v0.1/reports/earnings', sent({ ...days, groupBy })),
  );
  return (
    <QueryView query={report}>
      {({ rows, totals }) => (
        <ReportView<(typeof rows)[number]>
          name="earnings"
          rows={rows}
          totals={{ key: '', ...totals }}
          group={group}
          isByMonth={groupBy === 'month'}
          figures={moneyColumns(t, 'net', 'vat', 'commission', 'earnings')}
          barOf={({ earnings }) => ({ value: earnings, text: formatRials(earnings) })}
        />
      )}
    </QueryView>
  );
}

export function OnTimeReport({ days, groupBy }: ReportProps<OnTimeGroup>): ReactNode {
  const { t } = useLocale();
  const group = useGroupColumn(groupBy);
  const report = useRead([REPORTS, 'on-time', days, groupBy], () =>
    api.GET('/api/v0.1/reports/on-time', sent({ ...days, groupBy })),
  );
  return (
    <QueryView query={report}>
      {({ rows }) => (
        <ReportView<(typeof rows)[number]>
          name="on-time"
          rows={rows}
          group={group}
          full={1}
          isByMonth={groupBy === 'month'}
          figures={[
            [t('reports.column.loads'), (row) => formatNumber(row.loads)],
            [t('reports.column.onTime'), (row) => formatNumber(row.onTime)],
            [t('reports.column.rate'), (row) => <bdi dir="ltr">{formatPercent(row.rate)}</bdi>],
          ]}
          barOf={({ rate }) => ({ value: rate, text: formatPercent(rate) })}
        />
      )}
    </QueryView>
  );
}

export function PricesReport({ days }: { days: Days }): ReactNode {
  const { t, language } = useLocale();
  const report = useRead([REPORTS, 'prices', days], () => api.GET('/api/v0.1/reports/prices', sent(days)));
  return (
    <QueryView query={report}>
      {({ rows }) => (
        <ReportView
          name="prices"
          rows={rows}
          group={[
            t('reports.group.lane'),
            (row) => (
              <>
                <Lane origin={row.origin} destination={row.destination} />
                <Hint>{truckTypeName(row.truckType, language)}</Hint>
              </>
            ),
          ]}
          figures={[
            [t('reports.column.loads'), (row) => formatNumber(row.loads)],
            [t('reports.column.averagePrice'), (row) => <Figure rials={row.averagePrice} />],
            [t('reports.column.guideLow'), (row) => <Figure rials={row.guideLow} />],
            [t('reports.column.guideMedian'), (row) => <Figure rials={row.guideMedian} />],
            [t('reports.column.guideHigh'), (row) => <Figure rials={row.guideHigh} />],
          ]}
          barOf={({ averagePrice, guideMedian }) => ({
            value: averagePrice,
            text: formatRials(averagePrice),
            mark: guideMedian,
          })}
        />
      )}
    </QueryView>
  );
}

export function WaitingReport({ days }: { days: Days }): ReactNode {
  const { t } = useLocale();
  const report = useRead([REPORTS, 'waiting', days], () => api.GET('/api/v0.1/reports/waiting', sent(days)));
  return (
    <QueryView query={report}>
      {({ rows }) => (
        <ReportView<(typeof rows)[number]>
          name="waiting"
          rows={rows}
          group={[t('reports.column.site'), (row) => <Site site={row} />]}
          figures={(['visits', 'averageHours', 'longestHours', 'paidHours'] as const).map((part) => [
            t(`reports.column.${part}`),
            (row) => formatNumber(row[part]),
          ])}
          barOf={({ averageHours }) => ({ value: averageHours, text: formatNumber(averageHours) })}
        />
      )}
    </QueryView>
  );
}

function Site({ site: { place, address } }: { site: Schemas['WaitingRowView'] }): ReactNode {
  return (
    <>
      {usePlaceName(place)} · <bdi>{address}</bdi>
    </>
  );
}
