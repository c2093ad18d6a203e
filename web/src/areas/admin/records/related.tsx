import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { ReferenceManyField, useFieldValue } from 'react-admin';
import { Link, useSearchParams } from 'react-router';
import { useConsoleLocale } from '../i18n/console-locale';
import { LinkTabs } from '../lists/link-tabs';
import { ResourceTable } from '../lists/resource-table';
import {
  listPath,
  NEWEST_FIRST,
  type RelatedTab,
  type ResourceName,
  type Row,
  useResource,
} from '../resources/resource';

interface Relation {
  reference: ResourceName;
  target: string;
  source?: string;
  filter?: object;
}

function RelatedRows({ reference, target, source = 'id', filter }: Relation): ReactNode {
  const { t } = useConsoleLocale();
  const { sort = NEWEST_FIRST } = useResource(reference);
  const fullList = listPath(reference, { [target]: useFieldValue({ source }) as unknown, ...filter });
  return (
    <>
      <ReferenceManyField {...{ reference, target, source, filter, sort }} perPage={10}>
        <ResourceTable />
      </ReferenceManyField>
      <Button component={Link} to={fullList} sx={{ alignSelf: 'flex-start' }}>
        {t('admin.record.openList')}
      </Button>
    </>
  );
}

/** The rows of `reference` whose `target` is the record's id, or else its `source`. */
export function related(
  reference: ResourceName,
  target: string,
  {
    name = reference,
    label = `admin.resources.${reference}.title`,
    ...more
  }: Partial<RelatedTab & Relation> = {},
): RelatedTab {
  return { name, label, content: <RelatedRows {...more} reference={reference} target={target} /> };
}

export const HISTORY = related('audit', 'subjectId');

/** What belongs to a record, one kind at a time. */
export function Related({ row }: { row: Row }): ReactNode {
  const [params] = useSearchParams();
  const tabs = useResource().related?.(row) ?? [];
  const tab = tabs.find(({ name }) => name === params.get('tab')) ?? tabs[0];
  return (
    tab && (
      <Stack spacing={2}>
        <LinkTabs
          current={tabs.indexOf(tab)}
          tabs={tabs.map(({ name, label }) => ({ to: `?tab=${name}`, label }))}
        />
        <Stack key={row.id + tab.name} spacing={2}>
          {tab.content}
        </Stack>
      </Stack>
    )
  );
}
