import { OPTION_HELP, type Option, type OptionHelp } from '@tromino/core';
import { version } from '../../../../package.json';
import { ROUTES, type Route } from './routes';

const FAILURES = {
  400: 'Bad input',
  413: 'Past a limit',
  422: 'The board cannot be tiled',
  503: 'Busy, or out of time; see Retry-After',
};

const PROBLEM = {
  type: 'object',
  required: ['title', 'status', 'detail', 'code'],
  properties: {
    title: { type: 'string' },
    status: { type: 'integer' },
    detail: { type: 'string', description: 'The cause, in the language of `lang`' },
    code: { type: 'string' },
    reason: { type: 'object', description: 'Why the board cannot be tiled: its kind, and the cells concerned' },
  },
};

function parameter(name: string, { kind, choices }: Option<unknown>): object {
  const value = kind === 'flag' ? { type: 'boolean' } : { type: 'string', enum: choices };
  const description = (OPTION_HELP as Record<string, OptionHelp>)[name].about.en;
  return { name, in: 'query', description, schema: kind === 'list' ? { type: 'array', items: value } : value };
}

function operations({ summary, options, body, mediaType }: Route): object {
  const parameters = Object.entries(options).map(([name, option]) => parameter(name, option));
  const content = { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } };
  const responses = {
    200: { description: summary, content: { [mediaType.split(';')[0]]: {} } },
    ...Object.fromEntries(Object.entries(FAILURES).map(([status, description]) => [status, { description, content }])),
  };
  const requestBody = {
    required: true,
    description: body === 'map' ? 'A map, in place of `size`' : "A program's output, unedited",
    content: { 'text/plain': { schema: { type: 'string' } } },
  };
  const get = { summary, parameters, responses: { ...responses, 304: { description: 'The ETag still holds' } } };
  return { ...(body === 'map' && { get }), post: { summary, parameters, requestBody, responses } };
}

const plain = (summary: string, mediaType: string): object => ({
  get: { summary, responses: { 200: { description: summary, content: { [mediaType]: {} } } } },
});

export const openApi = (): object => ({
  openapi: '3.1.0',
  info: { title: 'tromino', version, license: { name: 'MIT', identifier: 'MIT' } },
  servers: [{ url: '.' }],
  paths: {
    ...Object.fromEntries(Object.entries(ROUTES).map(([path, route]) => [path, operations(route)])),
    '/': plain('The playground', 'text/html'),
    '/embed': plain('One element for an iframe; the query sets its attributes', 'text/html'),
    '/tromino.js': plain('The element, as one ES module', 'text/javascript'),
    '/healthz': plain('Liveness', 'application/json'),
  },
  components: { schemas: { Problem: PROBLEM } },
});
