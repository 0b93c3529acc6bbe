export { holesScene } from '../picture/heat-map';
