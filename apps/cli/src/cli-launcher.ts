import { serveLaunches } from '@tromino/runner/launcher';

serveLaunches();
