import type { ReactNode } from 'react';

export interface SheetSlotProps {
  /** The sound rows, by field. */
  onRows: (rows: Record<string, string | number>[]) => void;
  onClose: () => void;
}

/** The dialog that reads a spreadsheet belongs to the imports, so the page brings it. */
export type SheetSlot = (props: SheetSlotProps) => ReactNode;
