import type { Obstacle, Submission } from '@tromino/classroom/grade';
import type { HandIn } from '../archives/class';
import { isOtherArchive } from '../archives/names';
import { isInOtherLanguage, isSource, mainsIn } from '../languages/detect';
import type { Files } from '../model/files';
import { MESSAGES } from '../model/messages';
import { type Commands, mentions } from './commands';
import { type Settings, type Start, StudentProgram } from './program';

const MOST_PROGRAMS = 6;
const NAMES_LISTED = 3;

/** The teacher's own commands may be for any language. */
const runsAnyFile = ({ build, run }: Commands): boolean =>
  run !== undefined && (build !== undefined || !mentions(run, 'exe'));

function startsIn(files: Files, commands: Commands, encoding?: string): Start[] {
  const mains = mainsIn(files, encoding).filter(({ path }) => !runsAnyFile(commands) || files.has(path));
  if (mains.length > 0 || !runsAnyFile(commands)) return mains;
  const paths = [...files.keys()];
  const code = paths.filter((path) => isSource(path) || isInOtherLanguage(path));
  return (code.length > 0 ? code : paths).map((path) => ({ path }));
}

/** The paths at which programs start, those that cannot be run included. */
export const programsIn = (files: Files, commands: Commands, encoding?: string): string[] => [
  ...startsIn(files, commands, encoding).map(({ path }) => path.replace(/(?<=\.txt)\.\w+$/i, '')),
  ...[...files.keys()].filter(isInOtherLanguage),
];

export function submissionOf(handIn: HandIn, settings: Settings, encoding?: string): Submission {
  const { file, name, files } = handIn;
  const starts = startsIn(files, settings.commands, encoding).slice(0, MOST_PROGRAMS);
  const obstacle = handIn.obstacle ?? (starts.length === 0 ? whyNoProgram(handIn) : undefined);
  return {
    file,
    name,
    obstacle,
    programs: obstacle ? [] : starts.map((start) => new StudentProgram(start, files, settings)),
  };
}

function whyNoProgram({ files, skipped }: HandIn): Obstacle {
  const paths = [...files.keys()];
  const archive = skipped.find(isOtherArchive);
  if (archive) return { verdict: 'not-run', message: MESSAGES.otherArchive(archive) };
  const foreign = paths.find(isInOtherLanguage);
  if (foreign) return { verdict: 'not-run', message: MESSAGES.otherLanguage(foreign) };
  const source = paths.find(isSource);
  if (source) return { verdict: 'missing', message: MESSAGES.noMain(source) };
  return { verdict: 'missing', message: MESSAGES.noProgram([...skipped, ...paths].slice(0, NAMES_LISTED)) };
}
