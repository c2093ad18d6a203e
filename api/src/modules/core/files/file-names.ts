import { cleanLine } from '../../../domain/core/input/text.js';
import type { FileKind, Upload } from '../../../platform/input/upload.js';

const MAX_NAME_LENGTH = 100;

export const MEDIA_TYPES: Record<FileKind, string> = {
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  pdf: 'application/pdf',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
};

/** The sender's name for the file, ending in the extension of what it really is. */
export function downloadNameOf({ sent, kind }: Upload): string {
  const stem = cleanLine(sent.originalName)
    .replace(/\.[a-z\d]{1,5}$/i, '')
    .replace(/[\\/:*?"<>|]/g, '_');
  return `${Array.from(stem).slice(0, MAX_NAME_LENGTH).join('') || 'file'}.${kind}`;
}
