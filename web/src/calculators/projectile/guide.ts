import { html, type TemplateResult } from 'lit';

export function projectileGuide(): TemplateResult {
  return html`<div class="prose">
    <p><code>position(t) = origin + A(t) × velocity + B(t) × gravity</code></p>
    <p>In a textbook, A is t and B is t² / 2. An engine moves in ticks and damps, which changes A and B and nothing else.
      So each flight time has one launch that hits, and Hitlab finds the times whose launch fits your mode. It assumes
      even gravity, a steady wind, a fixed tick rate and a target that holds its acceleration.</p>
    <p>Drag has no such formula, so that flight is stepped. Once a tick, from the velocity v at its start:</p>
    <p><code>a = gravity + push − drag × |v − wind| × (v − wind)</code></p>
    <p>Your game gets the same flight if it applies that drag as a force before each physics step.</p>
    <p>A motor, a top speed or a heavier fall makes a stepped flight too. The motor adds <code>thrust × v / |v|</code>, a tick that
      starts moving down has its gravity multiplied, and the limits cut v before each move. Engine settings shows the whole loop.</p>
    <ul>
      <li>A given <b>speed</b> feels like a real weapon: limited range, with a quick low arc and a high one that clears cover.</li>
      <li>A given <b>pitch</b> makes a mortar, and a given <b>peak</b> makes a lob that always stays on screen.</li>
      <li>A given <b>flight time</b> gives players the same time to dodge at any range. With a given <b>horizontal speed</b>,
        that time grows with distance.</li>
      <li>The <b>slowest launch</b> looks like an easy throw. <b>Fixed</b> solves nothing and shows the miss.</li>
      <li>More <b>gravity</b> feels snappy, less feels floaty. <b>Damping</b> shortens the range and steepens the fall.</li>
    </ul>
    <p>The dotted curve is the edge of what this speed can reach. The dashed orange arc is where textbook aim would go in
      your engine. A shot that leaves the picture’s plane is also drawn from above.</p>
    <p>This is a model of game engines, not an engineering one, and says nothing about real ballistics.</p>
  </div>`;
}
