import { choiceOf, type Source, type SourceList } from '../../project/source.js';
import { sourceKey } from '../../project/source-keys.js';
import { isReadable } from '../../sources/data-file.js';
import { stemOf } from '../../sources/paths.js';
import { toCsv } from '../../text/csv.js';
import type { ColumnMapper } from './column-mapper.js';

export interface GivenSheet {
  source: string | File;
  worksheet: string;
  /** Whether any cell was changed in the panel. */
  isEdited: boolean;
  values: Source['values'];
}

/** A sheet as a file and the source that reads it. Pasted or edited cells become a file of their own. */
export function sheetAsSource(
  list: SourceList,
  { source, worksheet, isEdited, values }: GivenSheet,
  mapper: ColumnMapper,
): [File, Source] {
  const { headings, rows, delimiter } = mapper.table;
  const name = `${source instanceof File ? stemOf(source.name) : list}.${delimiter === '\t' ? 'tsv' : 'csv'}`;
  const edited = (): string =>
    toCsv([headings.map(({ text }) => text), ...rows.map(({ cells }) => cells)], { delimiter });
  const file =
    source instanceof File && !isEdited && isReadable(source.name)
      ? source
      : new File([isEdited ? edited() : source], name);
  // A rate whose unit is still a question is left to the source's own proposals, which ask it again.
  const settled = mapper.plan.columns.filter((column) => column !== mapper.unsettled);
  const read = settled.flatMap(({ index, key, unit }) =>
    sourceKey(list, key) ? [[headings[index]?.id, choiceOf(key, unit)]] : [],
  );
  const fields = Object.fromEntries([...mapper.declined.map((id) => [id, null]), ...read]);
  return [
    file,
    { as: list, files: file.name, at: (file === source && worksheet) || undefined, fields, values },
  ];
}
