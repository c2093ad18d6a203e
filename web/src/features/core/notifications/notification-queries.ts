import { useMutation, type UseQueryResult } from '@tanstack/react-query';
import { api, type Page } from '../../../shared/api/client';
import { NOTIFICATIONS } from '../../../shared/api/deal-reads';
import { queryClient } from '../../../shared/api/query-client';
import { usePage, useRead } from '../../../shared/api/reads';
import type { Command, Notice, QueryOf } from '../../../shared/api/types';
import { useLocale } from '../../../shared/i18n/locale';

const UNREAD_COUNT = [NOTIFICATIONS, 'unread-count'];

export function useNotifications(
  query: QueryOf<'/notifications/my-notifications'>,
): UseQueryResult<Page<Notice>> {
  // The server words each notification in the language that asks for it.
  const { language } = useLocale();
  return usePage([NOTIFICATIONS, 'list', query, language], () =>
    api.GET('/api/v0.1/notifications/my-notifications', { params: { query } }),
  );
}

export function useUnreadCount(): number {
  const { data } = useRead(UNREAD_COUNT, () => api.GET('/api/v0.1/notifications/unread-count'));
  return data?.count ?? 0;
}

export function setUnreadCount(count: number): void {
  queryClient.setQueryData(UNREAD_COUNT, { count });
}

export function useMarkAllAsRead(): Command<void> {
  return useMutation({
    mutationFn: () => api.PUT('/api/v0.1/notifications/read-all'),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: [NOTIFICATIONS] }),
  });
}

export function useMarkAsRead(): Command<string> {
  return useMutation({
    mutationFn: (id) => api.PUT('/api/v0.1/notifications/{id}', { params: { path: { id } } }),
    // Not only the notifications: the link may lead to the page already open, whose record it says has changed.
    onSuccess: () => queryClient.invalidateQueries(),
  });
}
