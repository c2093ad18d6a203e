import MailIcon from '@mui/icons-material/MailOutlined';
import { Card, Link } from '@mui/material';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { defineAction } from '../actions/action';
import { Note } from '../actions/inputs';
import { byId } from '../data/commands';
import { BY_DATE, choiceFilter } from '../lists/filters';
import { badge, code, dateAndTime, words } from '../records/values';
import { created } from './fields';
import type { ResourceOf } from './resource';

type Message = Schemas['ContactMessageRow'];

const markHandled = defineAction<Message, { reason: string }>({
  name: 'markHandled',
  done: 'timeline.contact_message_handled',
  appliesTo: ({ status }) => status === 'new',
  defaults: () => ({ reason: '' }),
  Inputs: Note,
  bulk: { defaults: { reason: '' }, Inputs: Note },
  send: ({ id }, { reason }) =>
    api.PUT('/api/v0.1/contact-messages/mark-handled/{id}', { params: byId(id), body: { note: reason } }),
});

export const contactMessages: ResourceOf<Message> = {
  name: 'contact-messages',
  Icon: MailIcon,
  title: { label: 'admin.field.name', sort: 'name', show: (row) => row.name },
  columns: [
    {
      label: 'admin.field.status',
      sort: 'status',
      show: ({ status }) => badge(status === 'new' ? 'warning' : 'success', `admin.messageStatus.${status}`),
    },
    { label: 'account.companyName', sort: 'companyName', show: (row) => words(row.companyName) },
    {
      label: 'account.email',
      sort: 'email',
      show: ({ email }) => (
        <Link href={`mailto:${email}`} onClick={(event) => event.stopPropagation()}>
          {code(email)}
        </Link>
      ),
    },
    created,
  ],
  details: [
    { label: 'account.phoneNumber', show: (row) => code(row.phoneNumber) },
    { label: 'admin.field.language', show: (row, { t }) => t(`fleet.language.${row.lang}`) },
    { label: 'admin.field.decided', show: (row) => dateAndTime(row.handledAt) },
    { label: 'admin.field.note', show: (row) => words(row.note) },
  ],
  filters: [
    ...BY_DATE,
    choiceFilter(
      'status',
      'admin.field.status',
      ['new', 'handled'],
      (status) => `admin.messageStatus.${status}`,
    ),
  ],
  actions: [markHandled],
  below: ({ message }) => (
    <Card dir="auto" sx={{ p: CARD_PADDING, whiteSpace: 'pre-line' }}>
      {message}
    </Card>
  ),
};
