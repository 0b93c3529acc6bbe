import { inLanguage, PICTURE_OPTIONS, type PictureOptions, readOptions, type Tiling } from '@tromino/core';
import { sceneOf } from '../picture/picture';
import { langOf } from '../picture/view';
import { refuseMisfits } from './misfits';
import { svgOf } from './svg';

export const renderSvg = (tiling: Tiling, options: PictureOptions = {}): string =>
  inLanguage(langOf(tiling, options), () => {
    refuseMisfits('svg', readOptions(PICTURE_OPTIONS, options));
    return svgOf(sceneOf(tiling, options));
  });
