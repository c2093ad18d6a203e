import type { ApprovalKind } from '@domain/back-office/approvals';
import { useMutation } from '@tanstack/react-query';
import { ApiError } from '../../../shared/api/api-error';
import { api, send, WITHOUT_TIMEOUT } from '../../../shared/api/client';
import { queryClient } from '../../../shared/api/query-client';
import type { BodyOf, Command } from '../../../shared/api/types';
import { saveFile } from '../../../shared/files/save-file';
import { toast } from '../../../shared/toast/toast';
import { type Label, useConsoleLocale } from '../i18n/console-locale';
import { ADMIN_API } from './data-provider';

/** Nothing shows as done until the server says so. Then all is read again, since one measure touches many lists. */
export function useCommand<Input, Answer>(
  run: (input: Input) => Promise<Answer>,
  done?: Label,
): Command<Input, Answer> {
  const { t } = useConsoleLocale();
  return useMutation({
    mutationFn: run,
    onSuccess(answer) {
      if (answer === 'asked') toast.success('timeline.approval_requested');
      else if (done) toast.done(t(done));
    },
    onSettled: () => void queryClient.invalidateQueries(),
  });
}

export interface Download {
  /** Under the admin API. */
  path: string;
  query?: Record<string, string>;
  fileName: string;
}

export function useDownload(): Command<Download> {
  return useMutation({
    async mutationFn({ path, query, fileName }) {
      const address = `${ADMIN_API}/${path}?${new URLSearchParams(query).toString()}`;
      const response = await send(new Request(address), WITHOUT_TIMEOUT);
      saveFile(await response.blob(), fileName);
    },
  });
}

export function byId(id: string): { path: { id: string } } {
  return { path: { id } };
}

export interface ApprovalRequest {
  kind: ApprovalKind;
  order: object;
}

/** Makes a call, or if that takes two admins, asks the second for it. */
export async function orAskApproval<Answer>(
  call: Promise<Answer>,
  request?: ApprovalRequest,
): Promise<Answer | 'asked'> {
  try {
    return await call;
  } catch (error) {
    if (!request || !(error instanceof ApiError) || error.message !== 'approval_required') throw error;
    await api.POST('/api/v0.1/admin/approvals', { body: request as BodyOf<'/admin/approvals', 'post'> });
    return 'asked';
  }
}
