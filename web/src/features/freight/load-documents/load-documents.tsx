import CloseIcon from '@mui/icons-material/CloseOutlined';
import { Box, Button, Link, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { isolate } from '@domain/core/language';
import { LIMITS } from '@domain/core/limits';
import { DOCUMENT_AUDIENCES, type DocumentAudience } from '@domain/freight/shipments';
import { api } from '../../../shared/api/client';
import { multipart } from '../../../shared/api/multipart';
import type { BodyOf, Schemas, Shipment } from '../../../shared/api/types';
import { downloadUrl } from '../../../shared/files/upload-url';
import { ConfirmDialog } from '../../../shared/forms/confirm-dialog';
import { FileInput } from '../../../shared/forms/file-input';
import { FormDialog } from '../../../shared/forms/form-dialog';
import { RadioInput } from '../../../shared/forms/radio-input';
import { useLocale } from '../../../shared/i18n/locale';
import { DividedList } from '../../../shared/ui/divided-list';
import { Hint } from '../../../shared/ui/heading';
import { IconAction } from '../../../shared/ui/icon-action';
import { Section } from '../../../shared/ui/heading';
import type { DialogProps } from '../shipments/shipment-actions';
import { useShipmentCommand } from '../shipments/shipment-commands';
import { isParty, may } from '../shipments/shipment-state';
type LoadDocument = Schemas['LoadDocumentView'];

function AddDialog({ shipment, onClose }: DialogProps): ReactNode {
  const { t } = useLocale();
  const form = useForm({
    defaultValues: { file: null as File | null, audience: 'winner' as DocumentAudience },
  });
  const add = useShipmentCommand('documents.added', async (body: BodyOf<'/load-documents/create', 'post'>) =>
    api.POST('/api/v0.1/load-documents/create', await multipart(body)),
  );
  return (
    <FormDialog
      title={t('documents.add')}
      form={form}
      submitLabel={t('common.confirm')}
      onSubmit={({ file, audience }) => file && add.mutateAsync({ shipmentId: shipment._id, file, audience })}
      onClose={onClose}
    >
      <FileInput control={form.control} name="file" accept="office" label={t('documents.file')} />
      <RadioInput
        control={form.control}
        name="audience"
        label={t('documents.whoOpens')}
        choices={DOCUMENT_AUDIENCES}
        labelOf={(each) => t(`documents.audience.${each}`)}
        meaningOf={(each) => t(`documents.meaning.${each}`)}
      />
    </FormDialog>
  );
}

function RemoveDialog({
  shipment,
  document: { _id: documentId, name },
  onClose,
}: DialogProps & { document: LoadDocument }): ReactNode {
  const { t } = useLocale();
  const remove = useShipmentCommand('documents.removed', () =>
    api.DELETE('/api/v0.1/load-documents/{id}/{documentId}', {
      params: { path: { id: shipment._id, documentId } },
    }),
  );
  return (
    <ConfirmDialog
      isDestructive
      title={t('documents.remove', { name: isolate(name) })}
      confirmLabel={t('common.confirm')}
      consequence={t('documents.removal')}
      onConfirm={() => remove.mutateAsync(undefined)}
      onClose={onClose}
    />
  );
}

export function LoadDocuments({ shipment }: { shipment: Shipment }): ReactNode {
  const { t } = useLocale();
  const [isAdding, setIsAdding] = useState(false);
  const [removing, setRemoving] = useState<LoadDocument>();
  const { documents, myPart } = shipment;
  const mayChange = may(shipment, 'edit_contacts');
  const mayAdd = mayChange && myPart === 'owner' && documents.length < LIMITS.documentsPerLoad;
  if (documents.length === 0 && !mayAdd) return null;
  return (
    <Section
      title={t('documents.title')}
      action={
        mayAdd && (
          <Button size="small" variant="outlined" onClick={() => setIsAdding(true)}>
            {t('documents.add')}
          </Button>
        )
      }
    >
      {documents.length === 0 ? (
        <Hint>{t('documents.none')}</Hint>
      ) : (
        <DividedList>
          {documents.map((document) => (
            <Stack
              key={document._id}
              component="li"
              direction="row"
              spacing={1}
              sx={{ alignItems: 'center', px: 2, py: 1 }}
            >
              <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
                <Link href={downloadUrl(document.file)} underline="always">
                  <bdi>{document.name}</bdi>
                </Link>
                {isParty(shipment) && <Hint>{t(`documents.audience.${document.audience}`)}</Hint>}
              </Box>
              {mayChange && (
                <IconAction
                  label={t('documents.remove', { name: isolate(document.name) })}
                  onClick={() => setRemoving(document)}
                >
                  <CloseIcon fontSize="small" />
                </IconAction>
              )}
            </Stack>
          ))}
        </DividedList>
      )}
      {isAdding && <AddDialog shipment={shipment} onClose={() => setIsAdding(false)} />}
      {removing && (
        <RemoveDialog shipment={shipment} document={removing} onClose={() => setRemoving(undefined)} />
      )}
    </Section>
  );
}
