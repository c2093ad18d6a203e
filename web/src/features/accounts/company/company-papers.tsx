import { Button, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { type PaperKind, papersAskedOf, papersNeededOf } from '@domain/accounts/company-papers';
import { muscatDayOf } from '@domain/core/calendar';
import { FileButton } from '../../../shared/files/file-button';
import { formatDate } from '../../../shared/format/dates';
import { DateInput } from '../../../shared/forms/date-input';
import { FileInput } from '../../../shared/forms/file-input';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint, Section } from '../../../shared/ui/heading';
import { QueryView } from '../../../shared/ui/query-view';
import { Setting } from '../profile/setting-list';
import { PaperBadge } from './paper-badge';
import { type Paper, usePapers, useUploadPaper } from './paper-calls';

function UploadPaperDialog({ kind, onClose }: { kind: PaperKind; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const upload = useUploadPaper();
  const form = useForm({ defaultValues: { file: null as File | null, expiresOn: '' } });
  return (
    <FormDialog
      form={form}
      title={t(`papers.kind.${kind}`)}
      submitLabel={t('papers.send')}
      onSubmit={({ file, expiresOn }) => file && upload.mutateAsync({ kind, file, expiresOn })}
      onClose={onClose}
    >
      <FileInput control={form.control} name="file" label={t('papers.file')} />
      <DateInput
        control={form.control}
        name="expiresOn"
        label={t('papers.expiresOn')}
        earliest={muscatDayOf(new Date())}
      />
    </FormDialog>
  );
}

function PapersOfKind({ kind, papers }: { kind: PaperKind; papers: Paper[] }): ReactNode {
  const { t, language } = useLocale();
  const isNeeded = papersNeededOf(useVisit().user).includes(kind);
  const [isUploading, setIsUploading] = useState(false);
  const name = t(`papers.kind.${kind}`);
  const upload = (
    <Button
      variant="outlined"
      size="small"
      aria-label={t('papers.uploadKind', { kind: name })}
      onClick={() => setIsUploading(true)}
    >
      {t('papers.upload')}
    </Button>
  );
  return (
    <Setting title={name} action={upload}>
      {papers.length === 0 && t(isNeeded ? 'papers.needed' : 'papers.optional')}
      {papers.map((paper) => (
        <Stack
          key={paper._id}
          direction="row"
          sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, mt: 0.5 }}
        >
          {paper.file && <FileButton isCompact path={paper.file} label={name} />}
          <PaperBadge paper={paper} />
          <bdi>{paper.reason ?? t('papers.validUntil', { date: formatDate(paper.expiresOn, language) })}</bdi>
        </Stack>
      ))}
      {isUploading && <UploadPaperDialog kind={kind} onClose={() => setIsUploading(false)} />}
    </Setting>
  );
}

/** For the owner of a carrier. */
export function CompanyPapers(): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  return (
    <Section title={t('papers.title')}>
      <Hint>{t('papers.hint')}</Hint>
      <QueryView query={usePapers()}>
        {(papers) => (
          <DividedList>
            {papersAskedOf(user).map((kind) => (
              <PapersOfKind key={kind} kind={kind} papers={papers.filter((paper) => paper.kind === kind)} />
            ))}
          </DividedList>
        )}
      </QueryView>
    </Section>
  );
}
