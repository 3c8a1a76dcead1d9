import { html, type TemplateResult } from 'lit';

export function explosionGuide(): TemplateResult {
  return html`<div class="prose">
    <p><code>damage = max damage × exp(−(distance − mu)² / (2 sigma²))</code></p>
    <p>That bell curve holds up to the max distance. Past it, the tail multiplies by
      <code>exp(−falloff × (distance − max distance))</code>. The blast is the same in every direction, and instant.</p>
    <ul>
      <li><b>Sigma</b> is forgiveness. A wide bell hurts about equally everywhere; a narrow one rewards a direct hit.</li>
      <li><b>Mu</b> moves the peak outwards, for a shock ring with a safer centre.</li>
      <li><b>Tail</b>: smooth fades from where the bell left off, and cut gives an edge that players can learn. Restart fades
        from full damage, as the tables of a common Roblox recipe do, so stepping out of the blast can hurt more.</li>
      <li><b>Falloff</b> sets how soft that edge is, and <b>cutoff</b> removes the scratches far away.</li>
      <li>The <b>radial</b> model, which most engines use, gives full damage within the <b>inner radius</b> and drops to the
        <b>min damage</b> at the edge; a higher <b>exponent</b> makes near misses weak. <b>Inverse square</b> leaves a quarter
        at twice the inner radius.</li>
      <li>A <b>drawn curve</b> joins your own points with straight lines. Two points at one distance make a step.</li>
      <li><b>Knockback</b> is an impulse that falls off as damage does. <b>Lift</b> pushes from below the blast, so that targets
        leave the ground.</li>
      <li><b>Target radius</b> measures to the target’s surface, so that large enemies are not spared by their size.</li>
    </ul>
    <p>These are models for tuning how a game feels. They are not engineering ones, and say nothing about real explosives.</p>
  </div>`;
}
