import { useMutation } from '@tanstack/react-query';
import { api } from '../../../shared/api/client';
import { multipart } from '../../../shared/api/multipart';
import { queryClient } from '../../../shared/api/query-client';
import type { Command } from '../../../shared/api/types';
import { INBOX, MESSAGES, type Thread, THREADS } from './message-queries';

function refreshThreads(subjectId: string): Promise<unknown> {
  return Promise.all(
    [subjectId, INBOX].map((key) => queryClient.invalidateQueries({ queryKey: [THREADS, key] })),
  );
}

export function useSendMessage({ subjectId, carrier }: Thread): Command<{ text: string; file?: File }> {
  return useMutation({
    mutationFn: async (draft) =>
      api.POST('/api/v0.1/messages/create', await multipart({ subjectId, carrierId: carrier._id, ...draft })),
    onSettled: () =>
      Promise.all([
        queryClient.invalidateQueries({ queryKey: [MESSAGES, subjectId] }),
        refreshThreads(subjectId),
      ]),
  });
}

/** Nobody asked for this, so its failure shows no toast: the messages simply stay unread. */
export function markRead(id: string, carrierId: string, position: number): void {
  api
    .PUT('/api/v0.1/threads/mark-read/{id}', { params: { path: { id } }, body: { carrierId, position } })
    .then(
      () => refreshThreads(id),
      () => undefined,
    );
}
