/**
 * The SVG of side 1024: its size, and the time from giving it to an `<img>` in Chromium to having its pixels on a
 * canvas at full size, beside the same picture with a path for each piece.
 */
import { launchBrowser } from '../../test/support/browser';
import { pathOf } from '../../test/support/tools';
import { asFast, atMost, type Figure, library, median, randomBelow, renderers, skipped } from '../harness';

const SIDE = 1024;
const OUTLINES = { tl: 'h2v1h-1v1h-1z', tr: 'h2v2h-1v-1h-1z', bl: 'h1v1h1v1h-2z', br: 'm1 0h1v2h-2v-1h1z' };
const FILLS = { tl: '#77aadd', tr: '#ee8866', bl: '#eedd88', br: '#44bb99' };

export default async function* (): AsyncIterable<Figure> {
  const [{ tile }, { renderSvg }] = [await library(), await renderers()];
  const tiling = tile({ size: SIDE, hole: [randomBelow(SIDE), randomBelow(SIDE)] });
  const ours = renderSvg(tiling);
  yield atMost(`SVG of side ${SIDE}, every piece`, Buffer.byteLength(ours) / 1000, 30, 'KB');
  if (!pathOf('chromium')) return yield skipped('Painting it', 'chromium');

  const paths = Array.from({ length: Number(tiling.pieceCount) }, (_, index) => {
    const { cells, orientation } = tiling.piece(index + 1);
    const elbow = orientation ?? 'tl';
    const left = cells[0][1] - (elbow === 'br' ? 1n : 0n);
    return `<path fill="${FILLS[elbow]}" d="M${left} ${cells[0][0]}${OUTLINES[elbow]}"/>`;
  });
  const size = `width="${4 * SIDE}" height="${4 * SIDE}" viewBox="0 0 ${SIDE} ${SIDE}"`;
  const plain = `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke="#1f2937" stroke-width="0.14">${paths.join('')}</svg>`;

  const browser = await launchBrowser();
  const paint = async (svg: string): Promise<number> => {
    const page = await browser.newPage();
    const time = await page.evaluate(async (source) => {
      const image = new Image();
      const url = URL.createObjectURL(new Blob([source], { type: 'image/svg+xml' }));
      const start = performance.now();
      image.src = url;
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context?.drawImage(image, 0, 0);
      context?.getImageData(0, 0, 1, 1);
      return performance.now() - start;
    }, svg);
    await page.close();
    return time;
  };
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < 3; round++) {
    times[0].push(await paint(ours));
    times[1].push(await paint(plain));
  }
  await browser.close();
  yield asFast('Painting it in Chromium, against a path for each piece', median(times[0]), median(times[1]), 5);
}
