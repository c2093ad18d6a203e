import { useRef, useState } from 'react';

export interface Selection<Row> {
  /** Only rows that are in sight, never those of another page or filter. */
  rows: Row[];
  set: (rows: Row[], isSelected: boolean) => void;
  /** With `isRange`, also the rows between this and the one before. */
  toggle: (row: Row, isRange: boolean) => void;
}

export function useSelection<Row extends { _id: string }>(shown: Row[]): Selection<Row> {
  const [ticked, setTicked] = useState<Record<string, boolean>>({});
  const anchorId = useRef<string>(undefined);
  const set: Selection<Row>['set'] = (rows, isSelected) =>
    setTicked((before) => ({ ...before, ...Object.fromEntries(rows.map(({ _id }) => [_id, isSelected])) }));
  return {
    rows: shown.filter(({ _id }) => ticked[_id]),
    set,
    toggle(row, isRange) {
      const [index, anchor] = [shown.indexOf(row), shown.findIndex(({ _id }) => _id === anchorId.current)];
      const other = isRange && anchor >= 0 ? anchor : index;
      set(shown.slice(Math.min(index, other), Math.max(index, other) + 1), !ticked[row._id]);
      anchorId.current = row._id;
    },
  };
}
