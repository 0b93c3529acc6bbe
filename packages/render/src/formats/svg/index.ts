import { FONT, round, type Scene } from '../../scene/scene';
import { escapeMarkup } from '../escape';
import { textElements } from './elements';
import { type LabelWriter, SvgWriter } from './writer';

export function svgOf(scene: Scene, writeLabels: LabelWriter = textElements): string {
  const writer = new SvgWriter(scene, writeLabels);
  const content = writer.content(scene.children);
  const width = round(scene.width);
  const height = round(scene.height);
  const namespaces = `xmlns="http://www.w3.org/2000/svg"${writer.definitions && ' xmlns:xlink="http://www.w3.org/1999/xlink"'}`;
  return (
    `<svg ${namespaces} width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONT}">` +
    `<title>${escapeMarkup(scene.title)}</title><desc>${escapeMarkup(scene.description)}</desc>${content}</svg>\n`
  );
}
