import { Button, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { isolate } from '@domain/core/language';
import { api } from '../../../shared/api/client';
import { at } from '../../../shared/api/commands';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import { useRead } from '../../../shared/api/reads';
import type { Shipment } from '../../../shared/api/types';
import { fullNameOf } from '../../../shared/format/names';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint } from '../../../shared/ui/heading';
import { Section } from '../../../shared/ui/heading';
import { may } from '../shipments/shipment-state';
import { AnswerDialog, AskDialog, type LoadQuestion } from './question-dialogs';

const TYPED = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' } as const;

function QuestionEntry({ question, onAnswer }: { question: LoadQuestion; onAnswer?: () => void }): ReactNode {
  const { t } = useLocale();
  const { text, answer, asker, isMine, isPublished } = question;
  const state = answer ? (isPublished ? 'published' : 'private') : 'unanswered';
  const who = asker ? isolate(fullNameOf(asker) ?? '') : isMine && t('questions.yours');
  return (
    <Stack component="li" spacing={0.5} sx={{ px: 2, py: 1.5, alignItems: 'start' }}>
      <Typography dir="auto" sx={{ ...TYPED, fontWeight: 600 }}>
        {text}
      </Typography>
      {answer && (
        <Typography dir="auto" sx={TYPED}>
          {answer}
        </Typography>
      )}
      <Hint>{[who, t(`questions.state.${state}`)].filter(Boolean).join(' · ')}</Hint>
      {onAnswer && (
        <Button size="small" variant={answer ? 'text' : 'contained'} onClick={onAnswer}>
          {t(answer ? 'questions.change' : 'questions.answer')}
        </Button>
      )}
    </Stack>
  );
}

/** What carriers asked before bidding, as far as the reader may know. */
export function Questions({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const { data: questions = [] } = useRead(
    [SHIPMENTS, shipment.orderId, 'questions'],
    () => api.GET('/api/v0.1/questions/shipment/{id}', { params: at(shipment) }),
    { enabled: !shipment.callOff },
  );
  const [isAsking, setIsAsking] = useState(false);
  const [answering, setAnswering] = useState<LoadQuestion>();
  const isOperating = useHasDuty('operations');
  const mayAsk = may(shipment, 'bid') || (isOperating && shipment.myPart === 'bidder');
  const mayAnswer = isOperating && shipment.myPart === 'owner';
  if (questions.length === 0 && !mayAsk) return null;
  return (
    <Section
      title={t('questions.title')}
      action={
        mayAsk && (
          <Button size="small" variant="outlined" onClick={() => setIsAsking(true)}>
            {t('questions.ask')}
          </Button>
        )
      }
    >
      {questions.length === 0 ? (
        <Hint>{t('questions.none')}</Hint>
      ) : (
        <DividedList>
          {questions.map((question) => (
            <QuestionEntry
              key={question._id}
              question={question}
              onAnswer={mayAnswer ? () => setAnswering(question) : undefined}
            />
          ))}
        </DividedList>
      )}
      {isAsking && <AskDialog shipment={shipment} onClose={() => setIsAsking(false)} />}
      {answering && <AnswerDialog question={answering} onClose={() => setAnswering(undefined)} />}
    </Section>
  );
}
