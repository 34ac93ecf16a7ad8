<style>
:root { color-scheme: light dark; --paper: #faf8f3; --card: #fff; --ink: #24221e; --soft: #666055; --line: #ddd7ca; --mark: #1f6f54; --wash: #e6f2ec; --warn: #8a4b00; --amber: #fdf0d9; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #171613; --card: #211f1b; --ink: #ece8df; --soft: #aaa395; --line: #3d3a33; --mark: #6fd0a9; --wash: #1d3229; --warn: #f0b866; --amber: #392b14; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
main { max-width: 56rem; margin: 0 auto; padding: 2rem 1rem; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 2rem; line-height: 1.2; }
h2 { margin: 0 0 .75rem; font-size: 1.1rem; }
h3 { margin: .9rem 0 .3rem; font-size: .9rem; }
p { margin: .25rem 0; }
header { display: flex; flex-wrap: wrap; gap: 1rem 2rem; justify-content: space-between; align-items: end; }
section { margin-top: 1rem; padding: 1rem; background: var(--card); border: 1px solid var(--line); border-radius: .6rem; }
section.warning { background: var(--amber); border-color: var(--warn); }
small, dt, thead, .soft { color: var(--soft); }
.overall { color: var(--mark); font-size: 3rem; font-weight: 700; line-height: 1; }
.row { display: grid; grid-template-columns: 9rem 1fr 11rem; gap: 0 1rem; align-items: center; }
.row > :last-child { text-align: right; }
.row small { display: inline-block; min-width: 6.75rem; }
.boards { display: grid; grid-template-columns: 9rem 1fr; gap: .25rem 1rem; margin-top: .6rem; }
.boards h3 { margin: .4rem 0 0; }
.row.total { margin-top: .25rem; padding-top: .25rem; border-top: 1px solid var(--line); font-weight: 700; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--soft); font-size: .75rem; }
.band { fill: var(--wash); }
.anchor { stroke: var(--soft); stroke-dasharray: 2 3; }
.interval { stroke: var(--mark); stroke-width: 4; stroke-linecap: round; opacity: .55; }
.point { fill: var(--mark); stroke: var(--card); stroke-width: 2; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; white-space: nowrap; }
th, td { padding: .35rem .5rem; border-bottom: 1px solid var(--line); text-align: right; font-weight: 400; }
th:first-child { padding-left: 0; text-align: left; }
ol { display: flex; flex-wrap: wrap; gap: .25rem; margin: 0; padding: 0; list-style: none; }
ol li { min-width: 4rem; padding: .1rem .4rem; border: 1px solid var(--line); border-radius: .3rem; font-size: .85rem; text-align: center; }
ol small { display: block; font-size: .65rem; line-height: 1.2; }
.won { background: var(--wash); border-color: var(--mark); font-weight: 700; }
.missing { background: var(--amber); color: var(--warn); }
dl { display: grid; grid-template-columns: minmax(7rem, 1fr) 3fr; gap: .25rem 1rem; margin: 0; }
dd { margin: 0; }
ul { margin: 0; padding-left: 1.2rem; }
@media (max-width: 36rem) {
  .boards { grid-template-columns: 1fr; }
  .row { grid-template-columns: 1fr auto; }
  .row svg { grid-column: 1 / -1; order: 1; margin-bottom: .4rem; }
}
</style>
