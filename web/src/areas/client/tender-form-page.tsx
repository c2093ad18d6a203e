import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { isolate } from '@domain/core/language';
import { TenderForm } from '../../features/contracts/tenders/form/tender-form';
import { amendmentIn, tenderIn } from '../../features/contracts/tenders/form/tender-values';
import type { SheetSlot } from '../../features/contracts/tenders/sheet-slot';
import {
  type Tender,
  useCreateTender,
  useTender,
  useUpdateTender,
} from '../../features/contracts/tenders/tender-calls';
import TenderSheetDialog from '../../features/integrations/imports/tender-sheet-dialog';
import { hasStatus } from '../../shared/api/api-error';
import { useLocale } from '../../shared/i18n/locale';
import { PageHeader } from '../../shared/ui/heading';
import { QueryView } from '../../shared/ui/query-view';
import { MissingRecord } from '../pages/missing-record';

const laneSheet: SheetSlot = (props) => <TenderSheetDialog {...props} />;

function NewTender(): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const create = useCreateTender();
  return (
    <>
      <PageHeader title={t('tenders.add')} subtitle={t('tenders.form.subtitle')} />
      <TenderForm
        error={create.error}
        sheet={laneSheet}
        onSubmit={async (values) => {
          const { data } = await create.mutateAsync({ ...tenderIn(values), isDraft: values.isDraft });
          await navigate(`/client/tenders/${data._id}`, { replace: true });
        }}
      />
    </>
  );
}

function EditTender({ tender }: { tender: Tender }): ReactNode {
  const { t } = useLocale();
  const navigate = useNavigate();
  const update = useUpdateTender(tender);
  // Saving must not undo, unseen, an edit made since the form was filled. The refusal says so, and the next try stands.
  const [filledFrom] = useState(tender);
  const expectedVersion = hasStatus(update.error, 409) ? tender.version : filledFrom.version;
  const page = `/client/tenders/${tender._id}`;
  if (!filledFrom.allowedActions.some((action) => action === 'edit' || action === 'amend'))
    return <Navigate to={page} replace />;
  return (
    <>
      <PageHeader title={t('tenders.action.edit')} subtitle={isolate(tender.number)} />
      <TenderForm
        tender={filledFrom}
        error={update.error}
        sheet={laneSheet}
        onSubmit={async (values) => {
          await update.mutateAsync({
            ...(filledFrom.status === 'draft' ? tenderIn : amendmentIn)(values),
            expectedVersion,
          });
          await navigate(page, { replace: true });
        }}
      />
    </>
  );
}

function StoredTender({ id }: { id: string }): ReactNode {
  return (
    <QueryView query={useTender(id)} missing={<MissingRecord title="tenders.missing" list="tenders" />}>
      {(tender) => <EditTender tender={tender} />}
    </QueryView>
  );
}

export default function TenderFormPage(): ReactNode {
  const { id } = useParams();
  return id ? <StoredTender key={id} id={id} /> : <NewTender />;
}
