import { accept, type Reading, refuse } from '../../domain/core/input/reading.js';
import { LIMITS } from '../../domain/core/limits.js';
import { Field, type FieldOptions, type FieldSpec } from './field.js';
import { valueOf } from './read-input.js';

/** Up to this size a file is no burden, and the driver's page makes its photos smaller. */
export const SMALL_FILE_BYTES = 1024 * 1024;

const SIGNATURES = {
  jpg: /^\xff\xd8\xff/,
  png: /^\x89PNG\r\n/,
  webp: /^RIFF.{4}WEBP/s,
  pdf: /^%PDF-/,
};
/** An archive names its parts in plain text, so they are found without unpacking it. */
const OFFICE_PARTS = { xlsx: 'xl/workbook.xml', docx: 'word/document.xml' };
const MACROS = 'vbaProject.bin';

export type ImageKind = Exclude<keyof typeof SIGNATURES, 'pdf'>;
type OfficeKind = keyof typeof OFFICE_PARTS;
export type FileKind = keyof typeof SIGNATURES | OfficeKind;

export function isImage(kind: FileKind | undefined): kind is ImageKind {
  return kind === 'jpg' || kind === 'png' || kind === 'webp';
}

/** A file as it came out of a multipart body. */
export class SentFile {
  constructor(
    readonly field: string,
    readonly originalName: string,
    readonly bytes: Buffer,
  ) {}
}

/** A sent file whose first bytes are those of a kind that its field takes. */
export class Upload {
  constructor(
    readonly sent: SentFile,
    readonly kind: FileKind,
    /** Set for pictures, which are only ever shown small. */
    readonly maxSidePx: number | undefined,
  ) {}

  /** For a document that we made ourselves. */
  static ofPdf(name: string, bytes: Buffer): Upload {
    return new Upload(new SentFile('file', name, bytes), 'pdf', undefined);
  }
}

function officeKindOf(bytes: Buffer): OfficeKind | undefined {
  if (bytes.toString('latin1', 0, 2) !== 'PK' || bytes.includes(MACROS)) return undefined;
  return (Object.keys(OFFICE_PARTS) as OfficeKind[]).find((kind) => bytes.includes(OFFICE_PARTS[kind]));
}

export function kindOf(bytes: Buffer): FileKind | undefined {
  const head = bytes.toString('latin1', 0, 16);
  return (Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[]).find((kind) => SIGNATURES[kind].test(head));
}

interface FileOptions extends FieldOptions, Pick<FieldSpec, 'isEssential'> {
  imagesOnly?: boolean;
  takesOffice?: boolean;
  maxSidePx?: number;
}

function readUpload(sent: unknown, options: FileOptions): Reading<Upload | undefined> {
  // Callers that resubmit a record send the stored path back, which means "no new file".
  if (typeof sent === 'string' && sent.startsWith('/')) {
    return options.optional ? accept(undefined) : refuse('file_required');
  }
  const usualProblem = options.takesOffice ? 'invalid_document' : 'invalid_file';
  const problem = options.imagesOnly ? 'image_required' : usualProblem;
  if (!(sent instanceof SentFile)) return refuse(problem);
  const kind = kindOf(sent.bytes) ?? (options.takesOffice ? officeKindOf(sent.bytes) : undefined);
  if (!kind || (options.imagesOnly && kind === 'pdf')) return refuse(problem);
  return accept(new Upload(sent, kind, options.maxSidePx));
}

export function FileField(options: FileOptions = {}): PropertyDecorator {
  const usual = options.takesOffice ? 'JPEG, PNG, WebP, PDF, XLSX or DOCX' : 'JPEG, PNG, WebP or PDF';
  const formats = options.imagesOnly ? 'JPEG, PNG or WebP' : usual;
  return Field({
    optional: options.optional,
    description: `${formats}, up to 10 MB. ${options.description ?? ''}`.trim(),
    isFile: true,
    isEssential: options.isEssential,
    whenMissing: 'file_required',
    read: (sent) => readUpload(sent, options),
    schema: { type: String, format: 'binary' },
  });
}

/** A form repeats the field for each. */
export function FilesField(options: Omit<FileOptions, 'optional' | 'takesOffice'>): PropertyDecorator {
  const formats = options.imagesOnly ? 'JPEG, PNG or WebP' : 'JPEG, PNG, WebP or PDF';
  return Field({
    optional: true,
    description:
      `Up to ${LIMITS.photos} files: ${formats}, of 10 MB each. ${options.description ?? ''}`.trim(),
    isFile: true,
    maxFiles: LIMITS.photos,
    isEssential: options.isEssential,
    read: (sent) => accept([sent].flat().map((each) => valueOf(readUpload(each, options)))),
    schema: { type: 'array', items: { type: 'string', format: 'binary' }, maxItems: LIMITS.photos },
  });
}

export function PictureField(maxSidePx = 512): PropertyDecorator {
  return FileField({ optional: true, imagesOnly: true, maxSidePx });
}

export function SpreadsheetField(): PropertyDecorator {
  return Field({
    description: 'CSV, XLSX or XLS, up to 10 MB and 5,000 rows.',
    isFile: true,
    whenMissing: 'file_required',
    read: (sent) =>
      sent instanceof SentFile && !kindOf(sent.bytes) ? accept(sent) : refuse('invalid_spreadsheet'),
    schema: { type: String, format: 'binary' },
  });
}
