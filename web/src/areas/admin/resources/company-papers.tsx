import PaperIcon from '@mui/icons-material/VerifiedOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PAPER_KINDS, PAPER_STATUSES } from '@domain/accounts/company-papers';
import { PaperBadge } from '../../../features/accounts/company/paper-badge';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { DateInput } from '../../../shared/forms/date-input';
import { defineAction, type InputsProps } from '../actions/action';
import { reasonedAction } from '../actions/inputs';
import { byId } from '../data/commands';
import { useConsoleLocale } from '../i18n/console-locale';
import { accountFilter, BY_DATE, choiceFilter } from '../lists/filters';
import { Scan } from '../records/scan';
import { code, date, link, words } from '../records/values';
import { created, reason } from './fields';
import { listPath, type ResourceOf } from './resource';

type Paper = Schemas['CompanyPaperRow'];

function isPending({ status }: Paper): boolean {
  return status === 'pending';
}

function ExpiryInput({ control }: InputsProps<Paper, { expiresOn: string }>): ReactNode {
  const { t } = useConsoleLocale();
  return <DateInput control={control} name="expiresOn" label={t('papers.expiresOn')} />;
}

const approve = defineAction<Paper, { expiresOn: string }>({
  name: 'approvePaper',
  done: 'timeline.paper_approved',
  appliesTo: isPending,
  defaults: ({ expiresOn }) => ({ expiresOn }),
  Inputs: ExpiryInput,
  send: ({ id, etag }, values) =>
    api.PUT('/api/v0.1/company-papers/approve/{id}', { params: byId(id), body: { ...values, etag } }),
});

const sendBack = reasonedAction<Paper>({
  name: 'sendBackPaper',
  done: 'timeline.paper_sent_back',
  isDestructive: true,
  appliesTo: isPending,
  send: ({ id }, body) => api.PUT('/api/v0.1/company-papers/send-back/{id}', { params: byId(id), body }),
});

export const companyPapers: ResourceOf<Paper> = {
  name: 'company-papers',
  Icon: PaperIcon,
  title: { label: 'admin.field.document', sort: 'kind', show: (row, { t }) => t(`papers.kind.${row.kind}`) },
  columns: [
    { label: 'account.role.carrier', show: (row) => link('partners', row.accountId, row.accountName) },
    { label: 'admin.field.status', sort: 'status', show: (row) => <PaperBadge paper={row} /> },
    { label: 'papers.expiresOn', sort: 'expiresOn', show: (row) => date(row.expiresOn) },
    created,
  ],
  details: [
    { label: 'account.crNumber', show: (row) => code(row.crNumber) },
    { label: 'account.companyLocation', show: (row) => words(row.companyLocation) },
    { label: 'admin.field.vatNumber', show: (row) => code(row.vatNumber) },
    { label: 'common.verified', show: (row, { t }) => t(row.isVerified ? 'admin.yes' : 'admin.no') },
    reason,
  ],
  sort: { field: 'created_at', order: 'ASC' },
  filters: [
    choiceFilter('status', 'admin.field.status', PAPER_STATUSES, (status) => `papers.status.${status}`),
    choiceFilter('kind', 'admin.field.document', PAPER_KINDS, (kind) => `papers.kind.${kind}`),
    accountFilter('accountId', 'account.role.carrier'),
    ...BY_DATE,
  ],
  actions: [approve, sendBack],
  beside: ({ id, file }) => file && <Scan key={id} file={file} />,
  below: (_paper, { t }) => (
    <Button
      component={Link}
      to={listPath('company-papers', { status: 'pending' })}
      sx={{ alignSelf: 'start' }}
    >
      {t('admin.papers.queue')}
    </Button>
  ),
};
