import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { muscatDayOf } from '@domain/core/calendar';
import { isolate } from '@domain/core/language';
import { ShipmentForm } from '../../../features/freight/shipments/form/shipment-form';
import {
  bodyOf,
  newValues,
  type ShipmentValues,
} from '../../../features/freight/shipments/form/shipment-values';
import { api, dataOf } from '../../../shared/api/client';
import { PageHeader } from '../../../shared/ui/heading';
import { Permitted } from '../actions/permitted';
import { useCommand } from '../data/commands';
import type { Account } from '../data/rows';
import { useConsoleLocale } from '../i18n/console-locale';
import { Missing, RecordView } from '../records/record-view';
import { recordPath } from '../resources/resource';
import { actingFor, ActingReason } from './acting-reason';

export function PostForButton({ clientId }: { clientId: string }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <Permitted to="postFor">
      <Button
        variant="contained"
        component={Link}
        to={`${recordPath('clients', clientId)}/post`}
        sx={{ alignSelf: 'start' }}
      >
        {t('admin.actions.postFor.title')}
      </Button>
    </Permitted>
  );
}

function PostFor({ client }: { client: Account }): ReactNode {
  const { t } = useConsoleLocale();
  const navigate = useNavigate();
  // With no audience, the client's own default holds.
  const [initial] = useState(() => ({
    ...newValues(muscatDayOf(new Date())),
    audience: undefined,
    reason: '',
  }));
  const post = useCommand(
    ({ reason = '', ...values }: ShipmentValues & { reason?: string }) =>
      dataOf(
        api.POST('/api/v0.1/shipments/create', {
          body: bodyOf(values),
          headers: actingFor(client.id, reason),
        }),
      ),
    'shipments.done.post',
  );
  return (
    <>
      <PageHeader
        title={t('admin.actions.postFor.title')}
        subtitle={t('admin.actions.postFor.consequence', { name: isolate(client.name) })}
      />
      <ShipmentForm
        initial={initial}
        submitLabel={t('shipments.form.publish')}
        cancelTo={recordPath('clients', client.id)}
        onSubmit={async (values) => {
          const { data } = await post.mutateAsync(values);
          await navigate(recordPath('shipments', data._id), { replace: true });
        }}
      >
        <ActingReason accountId={client.id} />
      </ShipmentForm>
    </>
  );
}

export function PostForPage(): ReactNode {
  return (
    <RecordView<Account> resource="clients" missing={<Missing list="clients" />}>
      {(client) => <PostFor client={client} />}
    </RecordView>
  );
}
