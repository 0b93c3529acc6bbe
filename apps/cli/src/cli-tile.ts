import { main } from './run';

main({ tile: () => import('./commands/tile') });
