import { box2d3 } from './box2d.mjs';
import { cannon } from './cannon.mjs';
import { cocos } from './cocos.mjs';
import { havok } from './havok.mjs';
import { jolt } from './jolt.mjs';
import { matter } from './matter.mjs';
import { phaser } from './phaser.mjs';
import { physx } from './physx.mjs';
import { planck } from './planck.mjs';
import { rapier } from './rapier.mjs';

/** Each `key` is that of the engine's profile in Hitlab. */
export const realEngines = [rapier, jolt, havok, cannon, planck, matter, phaser, cocos, physx, box2d3];

/** Those whose adapter can apply a force. */
export const enginesWithAir = [rapier, jolt, cannon, planck, physx, box2d3];
