import CloseIcon from '@mui/icons-material/CloseOutlined';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Box, FormControl, FormHelperText, IconButton, InputLabel, Stack, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { type FieldValues, useFormContext } from 'react-hook-form';
import { LIMITS } from '@domain/core/limits';
import type { ErrorKey } from '@domain/errors';
import { useLocale } from '../i18n/locale';
import { COLORS } from '../theme/colors';
import { type Field, type FieldProps, useField } from './use-field';

const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/webp'];
const DOCUMENT_TYPES = [...IMAGE_TYPES, 'application/pdf'];
const ACCEPTED_TYPES = {
  image: IMAGE_TYPES,
  document: DOCUMENT_TYPES,
  office: [...DOCUMENT_TYPES, '.xlsx', '.docx'],
};

const DROP_ZONE = {
  position: 'relative',
  alignItems: 'center',
  minHeight: 60,
  px: 1.5,
  border: '1px dashed',
  borderRadius: 1,
  '&:hover': { bgcolor: COLORS.tealWash },
  '&:has(input:focus-visible)': { outline: `2px solid ${COLORS.tealBright}`, outlineOffset: 2 },
  // The real input covers the zone unseen, which gives clicking and dropping for free.
  input: { position: 'absolute', inset: 0, width: '100%', opacity: 0, cursor: 'pointer' },
};

/** Only a document is too large yet: an image is compressed before it is sent, and its type is judged by its bytes. */
function checkSize(file: File): ErrorKey | undefined {
  return !IMAGE_TYPES.includes(file.type) && file.size > LIMITS.fileBytes ? 'file_too_large' : undefined;
}

interface FileInputProps<Values extends FieldValues> extends FieldProps<Values, File | null> {
  accept?: keyof typeof ACCEPTED_TYPES;
}

interface DropZoneProps {
  frame: Field<unknown>['frame'];
  accept: keyof typeof ACCEPTED_TYPES;
  files: File[];
  isMultiple?: boolean;
  onChoose: (files: File[]) => void;
  onClear: () => void;
}

function DropZone({ frame, accept, files, isMultiple, onChoose, onClear }: DropZoneProps): ReactNode {
  const { t } = useLocale();
  const id = useId();
  const { name, label, error, helperText, inputRef } = frame;
  const hasFiles = files.length > 0;
  return (
    <FormControl fullWidth error={error}>
      <InputLabel htmlFor={id}>{label}</InputLabel>
      <Stack
        direction="row"
        spacing={1.5}
        sx={{ ...DROP_ZONE, borderColor: error ? 'error.main' : COLORS.fieldBorder }}
      >
        <input
          ref={inputRef}
          id={id}
          name={name}
          type="file"
          multiple={isMultiple}
          accept={ACCEPTED_TYPES[accept].join()}
          aria-invalid={error}
          aria-describedby={`${id}-name ${id}-hint`}
          onChange={({ target }) => {
            onChoose([...(target.files ?? [])]);
            // Otherwise choosing the same file again, after removing it, would fire no event.
            target.value = '';
          }}
        />
        <UploadIcon color="primary" />
        <Box id={`${id}-name`} sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="body2" color={hasFiles ? 'textPrimary' : 'primary'} sx={{ fontWeight: 500 }}>
            <bdi>{hasFiles ? files.map((file) => file.name).join(', ') : t('common.file.choose')}</bdi>
          </Typography>
        </Box>
        {hasFiles && (
          <IconButton aria-label={t('common.file.remove')} onClick={onClear}>
            <CloseIcon fontSize="small" />
          </IconButton>
        )}
      </Stack>
      <FormHelperText id={`${id}-hint`}>{helperText}</FormHelperText>
    </FormControl>
  );
}

export function FileInput<Values extends FieldValues>({
  accept = 'document',
  ...props
}: FileInputProps<Values>): ReactNode {
  const { t } = useLocale();
  const {
    value: file,
    onChange,
    frame,
  } = useField<Values, File | null>({
    hint: t(`common.file.accepts.${accept}`),
    whenEmpty: 'file_required',
    check: checkSize,
    ...props,
  });
  return (
    <DropZone
      frame={frame}
      accept={accept}
      files={file ? [file] : []}
      onChoose={([chosen]) => onChange(chosen ?? file)}
      onClear={() => onChange(null)}
    />
  );
}

/** The form's `photos`. Each choice adds to them, since a phone's camera gives one at a time. */
export function PhotosInput({ accept = 'document' }: { accept?: 'image' | 'document' }): ReactNode {
  const { t } = useLocale();
  const { control } = useFormContext<{ photos: File[] }>();
  const {
    value: files,
    onChange,
    frame,
  } = useField<{ photos: File[] }, File[]>({
    control,
    name: 'photos',
    optional: true,
    label: t('common.file.photos', { count: LIMITS.photos }),
    hint: t(`common.file.accepts.${accept}`),
    check: (chosen) =>
      chosen.length > LIMITS.photos ? 'too_many_items' : chosen.map(checkSize).find(Boolean),
  });
  return (
    <DropZone
      isMultiple
      frame={frame}
      accept={accept}
      files={files}
      onChoose={(chosen) => onChange([...files, ...chosen])}
      onClear={() => onChange([])}
    />
  );
}
