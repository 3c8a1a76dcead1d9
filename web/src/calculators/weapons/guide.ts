import { html, type TemplateResult } from 'lit';

export function weaponsGuide(): TemplateResult {
  return html`<div class="prose">
    <p><code>shots = health / (pellets × (damage × (1 − armour) − flat armour))</code>, rounded up</p>
    <p>The first shot is fired at 0, so the time to kill is the gaps between the shots, and the last one’s travel.</p>
    <ul>
      <li>A <b>breakpoint</b> is a distance where the count changes. Players feel those, and little of what lies between them.</li>
      <li>A game fires on its <b>ticks</b>, so each gap grows to a whole number of them: at 60 Hz, 0.09 s becomes 0.1 s. Leave the
        tick rate empty if your game carries the remainder over.</li>
      <li><b>Accuracy</b> and <b>headshot share</b> say where each shot is aimed. With <b>spread</b>, each pellet then lands by itself,
        and <b>bloom</b> widens the spread from shot to shot.</li>
      <li>Where chance plays a part, the Time view shows the <b>expected time</b>: the average over every way that the pellets can fall.</li>
      <li>A <b>blast</b> adds its damage to each hit. With a <b>miss distance</b>, misses do the blast’s damage at that distance.</li>
      <li><b>Sustained DPS</b> is a magazine’s damage over its whole cycle, reload included.</li>
      <li><b>Flat armour</b> is taken off each pellet, so it punishes shotguns and fast, weak guns.</li>
    </ul>
    <p>These are models for tuning how a game feels. They are not engineering ones, and say nothing about real weapons.</p>
  </div>`;
}
