import type { ComponentType, ReactNode } from 'react';
import { ShowBase } from 'react-admin';
import { useParams } from 'react-router';
import { Section } from '../../../shared/ui/heading';
import type { Action } from '../actions/action';
import { ActionButtons } from '../actions/action-buttons';
import { useConsoleLocale } from '../i18n/console-locale';
import type { Field, Row } from '../resources/resource';
import { RecordFields } from './record-fields';
import { Related } from './related';

interface SharedPageProps {
  Page: ComponentType;
  links: Field<never>[];
  actions?: Action<never>[];
}

/** The page that the parties have, followed by the way to what is related. The page itself says why a record is not there. */
export function SharedPage({ Page, links, actions }: SharedPageProps): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <>
      <Page key={useParams().id} />
      <ShowBase<Row>
        error={null}
        render={({ record }) =>
          record && (
            <Section title={t('admin.record.related')} action={<ActionButtons actions={actions} />}>
              <RecordFields fields={links} />
              <Related row={record} />
            </Section>
          )
        }
      />
    </>
  );
}
