import tile from './commands/tile';
import { main } from './run';

main({ tile: async () => ({ default: tile }) });
