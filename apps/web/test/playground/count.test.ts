import { describe, expect, it } from 'vitest';
import { lacksBrowser } from '../../../../test/support/browser';
import { eventually, expectText, press, useSite } from './support';

describe.skipIf(lacksBrowser())('Count tilings', () => {
  const site = useSite();

  it('counts this board and every hole, and forgets when the board changes', async () => {
    const page = await site.open('/?size=8');
    const tool = page.locator('#count');
    await press(tool, 'Count');
    await expectText(tool, '30,355 tilings');
    await press(tool, 'Compare every hole');
    await expectText(tool, '943,096 tilings');
    expect(await tool.getByRole('img').count()).toBe(1);
    await press(page, /^256$/);
    await expectText(tool, 'appears here');
    await press(tool, 'Count');
    await expectText(tool.getByRole('alert'), '256x256');
  });

  it('counts mirror images as one when asked', async () => {
    const tool = (await site.open('/?size=2x3')).locator('#count');
    await press(tool, 'Count');
    await expectText(tool, '2 tilings');
    await tool.getByRole('checkbox').check();
    await expectText(tool, '1 tiling');
  });

  it('leaves the page alive, and can be cancelled', async () => {
    const page = await site.open('/?size=18x300&timeout=3000');
    const tool = page.locator('#count');
    await press(tool, 'Count');
    await tool.locator('progress[value]').waitFor();
    await press(tool, 'Cancel');
    await eventually(() => page.workers().length).toBe(0);
    await expectText(tool, 'appears here');
  });
});
