import SendIcon from '@mui/icons-material/SendOutlined';
import { CHANNELS, MESSAGE_PURPOSES, MESSAGE_STATUSES, type MessageStatus } from '@domain/core/channels';
import type { Schemas } from '../../../shared/api/types';
import type { Tone } from '../../../shared/theme/colors';
import { accountFilter, BY_DATE, choiceFilter } from '../lists/filters';
import { badge, code, dateAndTime, link } from '../records/values';
import type { ResourceOf } from './resource';

const TONES: Record<MessageStatus, Tone> = {
  queued: 'warning',
  sending: 'warning',
  sent: 'info',
  delivered: 'success',
  read: 'success',
  failed: 'error',
  skipped: 'warning',
};

export const messageDeliveries: ResourceOf<Schemas['MessageDeliveryRow']> = {
  name: 'message-deliveries',
  Icon: SendIcon,
  title: {
    label: 'admin.field.type',
    sort: 'purpose',
    show: (row, { t }) => t(`admin.delivery.purpose.${row.purpose}`),
  },
  columns: [
    {
      label: 'admin.delivery.channel',
      sort: 'channel',
      show: (row, { t }) => t(`admin.delivery.channels.${row.channel}`),
    },
    { label: 'admin.field.recipient', show: (row) => link('users', row.userId, row.recipientName) },
    { label: 'admin.delivery.to', show: (row) => code(row.to) },
    { label: 'admin.field.reference', show: (row) => code(row.reference) },
    {
      label: 'admin.field.status',
      sort: 'status',
      show: ({ status }) => badge(TONES[status], `admin.delivery.status.${status}`),
    },
    {
      label: 'common.requiredReason',
      show: ({ reason }, { t }) => reason && t(`admin.delivery.reason.${reason}`),
    },
    { label: 'admin.field.date', sort: 'created_at', show: (row) => dateAndTime(row.created_at) },
  ],
  details: [
    { label: 'admin.delivery.sender', show: (row) => link('users', row.senderId, row.senderName) },
    { label: 'admin.delivery.attempts', show: (row) => row.attempts },
    { label: 'admin.delivery.triedAt', show: (row) => dateAndTime(row.triedAt) },
    { label: 'admin.delivery.isFallback', show: (row, { t }) => row.isFallback && t('admin.yes') },
    { label: 'admin.delivery.detail', show: (row) => code(row.detail) },
    { label: 'admin.delivery.providerId', show: (row) => code(row.providerId) },
  ],
  filters: [
    choiceFilter('channel', 'admin.delivery.channel', CHANNELS, (name) => `admin.delivery.channels.${name}`),
    choiceFilter('status', 'admin.field.status', MESSAGE_STATUSES, (name) => `admin.delivery.status.${name}`),
    choiceFilter('purpose', 'admin.field.type', MESSAGE_PURPOSES, (name) => `admin.delivery.purpose.${name}`),
    accountFilter('userId', 'admin.field.recipient'),
    ...BY_DATE,
  ],
};
