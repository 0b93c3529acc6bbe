import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Grade, Plan } from '@tromino/classroom/grade';
import { save } from '../output';
import { explained } from '../system-error';
import { MESSAGES } from './messages';

/** Called before grading, so that a bad folder is refused at once. */
export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw explained(error, MESSAGES.cannotCreate(folder));
  }
}

/** Gives the path of the class's page. */
export async function writeReport(folder: string, plan: Plan, grades: readonly Grade[]): Promise<string> {
  const { INDEX_PAGE, reportPages } = await import('@tromino/classroom/report/grade');
  for (const [name, html] of reportPages(plan, grades)) await save(html, join(folder, name));
  return join(folder, INDEX_PAGE);
}
