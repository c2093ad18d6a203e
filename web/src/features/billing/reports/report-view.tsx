import ReportIcon from '@mui/icons-material/BarChartOutlined';
import type { ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { EmptyState } from '../../../shared/ui/empty-state';
import { FigureTable } from '../../../shared/ui/figure-table';
import { type Bar, BarChart } from './bar-chart';

const MOST_BARS = 12;

export type ReportName = 'spend' | 'prices' | 'on-time' | 'waiting' | 'earnings';

export type Column<Row> = [heading: string, show: (row: Row) => ReactNode];

interface ReportViewProps<Row> {
  name: ReportName;
  rows: Row[];
  group: Column<Row>;
  figures: Column<Row>[];
  totals?: Row;
  barOf: (row: Row) => Omit<Bar, 'label'>;
  /** The value of a bar that fills the chart. By default, the largest. */
  full?: number;
  /** Months come in their order, so the chart shows the last ones. */
  isByMonth?: boolean;
}

export function ReportView<Row>({
  name,
  rows,
  group,
  figures,
  totals,
  barOf,
  full,
  isByMonth,
}: ReportViewProps<Row>): ReactNode {
  const { t } = useLocale();
  const [columns, labelOf] = [[group, ...figures], group[1]];
  if (rows.length === 0)
    return <EmptyState icon={<ReportIcon />} title={t('reports.empty')} hint={t('reports.emptyHint')} />;
  const charted = isByMonth ? rows.slice(-MOST_BARS) : rows.slice(0, MOST_BARS);
  return (
    <>
      <BarChart
        title={t(`reports.chart.${name}`)}
        full={full}
        bars={charted.map((row) => ({ label: labelOf(row), ...barOf(row) }))}
      />
      <FigureTable
        label={t(`reports.name.${name}`)}
        headings={columns.map(([heading]) => heading)}
        rows={rows.map((row) => columns.map(([, show]) => show(row)))}
        totals={totals && [t('reports.column.total'), ...figures.map(([, show]) => show(totals))]}
      />
    </>
  );
}
