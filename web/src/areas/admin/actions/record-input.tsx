import type { ReactNode } from 'react';
import { AutocompleteInput, ReferenceInput, type ReferenceInputProps, useChoicesContext } from 'react-admin';
import { LIMITS } from '@domain/core/limits';
import { useConsoleLocale } from '../i18n/console-locale';
import { NEWEST_FIRST, type Row } from '../resources/resource';

interface ChoicesProps<Record> {
  label: string;
  optional?: boolean;
  inputText: (row: Record) => string;
  optionText?: (row: Record) => ReactNode;
}

function Choices<Record extends Row>({
  label,
  optional,
  inputText,
  optionText = inputText,
}: ChoicesProps<Record>): ReactNode {
  const { t } = useConsoleLocale();
  const hasFailed = Boolean(useChoicesContext().error);
  return (
    <AutocompleteInput
      {...{ label, inputText, optionText }}
      autoHighlight
      parse={String}
      validate={(id) => (id || optional ? undefined : 'required')}
      filterToQuery={(text) => (text.trim() ? { q: text.slice(0, LIMITS.searchLength) } : {})}
      helperText={hasFailed && t('common.loadFailed')}
      noOptionsText={t(hasFailed ? 'common.loadFailed' : 'common.picker.noMatch')}
      TextFieldProps={{ placeholder: t('common.picker.hint') }}
    />
  );
}

/** Holds a record's id, or an empty string. The server does the searching, in either script. */
export function RecordInput<Record extends Row>({
  source,
  reference,
  filter,
  ...choices
}: ChoicesProps<Record> & Pick<ReferenceInputProps, 'source' | 'reference' | 'filter'>): ReactNode {
  return (
    <ReferenceInput {...{ source, reference, filter }} sort={NEWEST_FIRST}>
      <Choices {...choices} />
    </ReferenceInput>
  );
}
