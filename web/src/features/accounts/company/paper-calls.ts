import type { UseQueryResult } from '@tanstack/react-query';
import { api } from '../../../shared/api/client';
import { useCommand } from '../../../shared/api/commands';
import { multipart } from '../../../shared/api/multipart';
import { queryClient } from '../../../shared/api/query-client';
import { useRead } from '../../../shared/api/reads';
import type { BodyOf, Command, Schemas } from '../../../shared/api/types';

const PAPERS = ['my-papers'];

export type Paper = Schemas['CompanyPaperView'];

export function usePapers(): UseQueryResult<Paper[]> {
  return useRead(PAPERS, () => api.GET('/api/v0.1/company-papers/my-papers'));
}

export function useUploadPaper(): Command<BodyOf<'/company-papers/create', 'post'>> {
  return useCommand(
    'timeline.paper_uploaded',
    () => queryClient.invalidateQueries({ queryKey: PAPERS }),
    async (body) => api.POST('/api/v0.1/company-papers/create', await multipart(body)),
  );
}
