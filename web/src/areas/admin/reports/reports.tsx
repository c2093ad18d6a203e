import ReportIcon from '@mui/icons-material/AssessmentOutlined';
import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { formatNumber, formatRials } from '../../../shared/format/numbers';
import { EmptyState } from '../../../shared/ui/empty-state';
import { Fact, Facts } from '../../../shared/ui/facts';
import { FigureTable } from '../../../shared/ui/figure-table';
import { Money } from '../../../shared/ui/money';
import { QueryView } from '../../../shared/ui/query-view';
import { useConsoleLocale } from '../i18n/console-locale';
import { link } from '../records/values';
import { type Days, useAgedDebt, useTrialBalance, useVatSummary } from './report-queries';

const AGES = [
  'notYetDue',
  'overdue1To30',
  'overdue31To60',
  'overdue61To90',
  'overdueOver90',
  'total',
] as const;

function figure(rials: number): string {
  return rials === 0 ? '–' : formatRials(rials);
}

export function TrialBalance({ date }: { date: string }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <QueryView query={useTrialBalance(date)}>
      {({ rows, debit, credit }) =>
        rows.length === 0 ? (
          <EmptyState icon={<ReportIcon />} title={t('admin.reports.noEntries')} />
        ) : (
          <FigureTable
            label={t('admin.reports.trial-balance')}
            headings={[
              t('admin.reports.book'),
              t('admin.field.account'),
              t('admin.reports.debit'),
              t('admin.reports.credit'),
            ]}
            textColumns={2}
            rows={rows.map((row) => [
              t(`admin.book.${row.book}`),
              link('users', row.accountId, row.name),
              figure(row.debit),
              figure(row.credit),
            ])}
            totals={[t('credit.total'), '', figure(debit), figure(credit)]}
          />
        )
      }
    </QueryView>
  );
}

export function AgedDebt(): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <QueryView query={useAgedDebt()}>
      {({ rows, totals, carriers }) => (
        <>
          {rows.length === 0 ? (
            <EmptyState icon={<ReportIcon />} title={t('admin.reports.noDebt')} />
          ) : (
            <FigureTable
              label={t('admin.reports.aged-debt')}
              headings={[
                t('account.role.client'),
                t('bills.creditLimit'),
                ...AGES.map((age) => t(`admin.age.${age}`)),
              ]}
              rows={rows.map((row) => [
                link('users', row.accountId, row.name),
                figure(row.creditLimit),
                ...AGES.map((age) => figure(row[age])),
              ])}
              totals={[t('credit.total'), '', ...AGES.map((age) => figure(totals[age]))]}
            />
          )}
          {carriers.length > 0 && (
            <FigureTable
              label={t('admin.reports.carriersDebt')}
              headings={[t('admin.reports.carriersDebt'), t('admin.age.total')]}
              rows={carriers.map(({ accountId, name, total }) => [
                link('users', accountId, name),
                figure(total),
              ])}
            />
          )}
        </>
      )}
    </QueryView>
  );
}

export function VatSummary({ days }: { days: Days }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <QueryView query={useVatSummary(days)}>
      {({ rows, platformVat, carriersVat }) =>
        rows.length === 0 ? (
          <EmptyState icon={<ReportIcon />} title={t('admin.reports.noDocuments')} />
        ) : (
          <>
            <Card sx={{ p: 2 }}>
              <Facts minWidth={260}>
                <Fact label={t('admin.reports.platformVat')}>
                  <Money rials={platformVat} />
                </Fact>
                <Fact label={t('admin.reports.carriersVat')}>
                  <Money rials={carriersVat} />
                </Fact>
              </Facts>
            </Card>
            <FigureTable
              label={t('admin.reports.vat-summary')}
              headings={[
                t('admin.field.type'),
                t('admin.field.issuer'),
                t('admin.reports.rate'),
                t('admin.reports.documents'),
                t('admin.field.taxable'),
                t('credit.vat'),
              ]}
              textColumns={2}
              rows={rows.map((row) => [
                t(`admin.invoiceType.${row.type}`),
                row.carrierId ? link('users', row.carrierId, row.name) : t('common.product'),
                row.vatCategory === 'zero_rated' ? t('admin.field.zeroRated') : `${row.vatPercent}%`,
                formatNumber(row.documentCount),
                <bdi key="taxable" dir="ltr">
                  {figure(row.taxableAmount)}
                </bdi>,
                <bdi key="vat" dir="ltr">
                  {figure(row.vat)}
                </bdi>,
              ])}
            />
          </>
        )
      }
    </QueryView>
  );
}
