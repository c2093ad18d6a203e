import { Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { EARNINGS_GROUPS, ON_TIME_GROUPS, type ReportGroup, SPEND_GROUPS } from '@domain/billing/reports';
import { useLocale } from '../../../shared/i18n/locale';
import { useDays, useListAddress } from '../../../shared/routing/list-address';
import { useVisit } from '../../../shared/routing/visit';
import { ChoiceBox } from '../../../shared/ui/choice-box';
import { DaysFilter } from '../../../shared/ui/days-filter';
import { PageHeader } from '../../../shared/ui/heading';
import { Toolbar } from '../../../shared/ui/toolbar';
import { DownloadMenu } from '../../core/sheets/download-menu';
import { InvoiceArchiveButtons } from '../invoice-archive-button';
import type { ReportName } from './report-view';
import { EarningsReport, OnTimeReport, PricesReport, SpendReport, WaitingReport } from './reports';

const CLIENT_REPORTS = ['spend', 'prices', 'on-time', 'waiting'] as const;

const GROUPS: Partial<Record<ReportName, readonly ReportGroup[]>> = {
  spend: SPEND_GROUPS,
  'on-time': ON_TIME_GROUPS,
  earnings: EARNINGS_GROUPS,
};

/** What the address asks for, if it is one of these, and otherwise the first. */
function chosenOf<Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
  asked: string | null,
): Choice {
  return choices.find((choice) => choice === asked) ?? choices[0];
}

export default function ReportsPage(): ReactNode {
  const { t } = useLocale();
  const [{ params, change }, days] = [useListAddress(), useDays()];
  const side = useVisit().area === 'carrier' ? 'carrier' : 'client';
  const name = side === 'carrier' ? 'earnings' : chosenOf(CLIENT_REPORTS, params.get('report'));
  const [groups, asked] = [GROUPS[name], params.get('groupBy')];
  const groupBy = groups?.find((group) => group === asked) ?? groups?.[0];
  return (
    <>
      <PageHeader title={t('shell.reports')} subtitle={t(`reports.about.${name}`)} />
      {side === 'client' && (
        <Tabs
          value={name}
          variant="scrollable"
          scrollButtons={false}
          onChange={(_event, report: string) => change({ report, groupBy: '' })}
        >
          {CLIENT_REPORTS.map((each) => (
            <Tab key={each} value={each} label={t(`reports.name.${each}`)} />
          ))}
        </Tabs>
      )}
      <Toolbar>
        <DaysFilter />
        {groups && groupBy && (
          <ChoiceBox
            label={t('reports.groupBy')}
            value={groupBy}
            choices={groups}
            labelOf={(group) => t(`reports.group.${group}`)}
            onChoose={(group) => change({ groupBy: group })}
          />
        )}
        <DownloadMenu
          label={t('sheets.export')}
          path={`reports/${name}/export`}
          filters={{ ...days, groupBy }}
          fileName={name}
        />
        {(name === 'spend' || name === 'earnings') && <InvoiceArchiveButtons side={side} days={days} />}
      </Toolbar>
      {name === 'spend' && <SpendReport days={days} groupBy={chosenOf(SPEND_GROUPS, asked)} />}
      {name === 'prices' && <PricesReport days={days} />}
      {name === 'on-time' && <OnTimeReport days={days} groupBy={chosenOf(ON_TIME_GROUPS, asked)} />}
      {name === 'waiting' && <WaitingReport days={days} />}
      {name === 'earnings' && <EarningsReport days={days} groupBy={chosenOf(EARNINGS_GROUPS, asked)} />}
    </>
  );
}
