import type { Site } from '../../../shared/api/site';

type Clause = [title: string, ...paragraphs: string[]];

/** A document in one language. Its figures come from the settings in force, and are never written into it. */
export interface LegalText {
  summary: string;
  clauses: (site: Site) => Clause[];
}
