import { useMutation } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import type { BodyOf, Command } from '../../shared/api/types';

export function useSendMessage(): Command<BodyOf<'/contact-messages/create', 'post'>> {
  return useMutation({ mutationFn: (body) => api.POST('/api/v0.1/contact-messages/create', { body }) });
}
