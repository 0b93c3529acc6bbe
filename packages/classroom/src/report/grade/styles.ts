export const STYLES = `
:root {
  color-scheme: light dark;
  font: 16px/1.5 system-ui, sans-serif;
  color: light-dark(#1f2937, #e6e9ee);
  background: light-dark(#f4f5f7, #0d1117);
  --card: light-dark(#fff, #161b22);
  --line: light-dark(#dfe3e8, #30363d);
  --muted: light-dark(#566173, #9ba6b5);
  --good: light-dark(#146c43, #56d493);
  --bad: light-dark(#b80f2e, #ff8a9b);
  --unsure: light-dark(#855000, #f0bb5c);
}
body { max-width: 1040px; margin: auto; padding: 28px 16px 48px; }
h1 { margin: 0; font-size: 1.6rem; overflow-wrap: anywhere; }
h2 { margin: 0 0 8px; font-size: 1.1rem; }
h3, figcaption { margin: 14px 0 4px; font-size: .85rem; font-weight: 600; color: var(--muted); }
p, ul { margin: 8px 0; overflow-wrap: anywhere; }
a { color: light-dark(#1d4ed8, #8ab4ff); }
header p, .muted { color: var(--muted); }
section { margin-top: 18px; padding: 18px 20px; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.passed { --tone: var(--good); }
.wrong, .crashed, .timed-out { --tone: var(--bad); }
.ambiguous, .unreadable, .advice { --tone: var(--unsure); }
.badge, .advice { background: color-mix(in srgb, var(--tone) 11%, var(--card)); }
.badge { padding: 2px 10px; border-radius: 1em; font-size: .85rem; font-weight: 600; color: var(--tone); white-space: nowrap; }
.advice { padding: 10px 14px; margin-top: 18px; border-left: 4px solid var(--tone); border-radius: 4px; }
.list { padding: 4px 8px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 10px 12px; text-align: left; vertical-align: top; }
th { font-size: .85rem; color: var(--muted); white-space: nowrap; }
td { min-width: 4em; border-top: 1px solid var(--line); overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
td:first-child { min-width: 11em; font-weight: 600; }
td:nth-child(3) { white-space: nowrap; }
td:last-child { min-width: 14em; }
td p { margin: 0; font-size: .9rem; }
.bar { height: 4px; margin-top: 2px; border-radius: 2px; background: linear-gradient(to right, var(--good) var(--part), var(--line) 0); }
.figures { display: flex; flex-wrap: wrap; gap: 0 24px; }
figure { flex: 1 1 280px; min-width: 0; max-width: 560px; margin: 0; }
figure svg { max-width: 100%; height: auto; border-radius: 8px; }
pre { max-height: 26em; margin: 0; padding: 10px 12px; overflow: auto; border-radius: 8px; background: light-dark(#f4f5f7, #0d1117); font-size: .85rem; tab-size: 6; }
@media print { pre { max-height: none; white-space: pre-wrap; } section { break-inside: avoid; } }
`;
