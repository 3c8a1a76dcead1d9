/**
 * Text that a link can refer to without holding it: the usual keys, and the items that a new project starts with.
 * It is part of link format 2. Change one character, and no link that has been shared will open again.
 */
export const LINK_DICTIONARY = [
  '"magnitude":,"mass":,"angle":,"restitution":,"friction":,"comparisonMass":,"rayFrom":[,"rayTo":[,"tickRate":',
  '"model":"radial","distance":,"maxDamage":,"maxDistance":,"sigma":,"cutoff":,"innerRadius":,"exponent":,',
  '"impulse":,"lift":,"targets":[{"position":[,"width":,"height":,"pinned":[{"dummies":[{',
  '"objects":[{"shape":"sphere","center":[,"size":[,"ground":,"obstacles":true,"onHit":"bounce","explode","fuse":',
  '"falloff":"exponential","curve","steps","rangeModifier":0.9,"rangeStep":,"burst":,"burstDelay":,"hidden":true,',
  '"points":[{"distance":,"damage":},{"distance":,"fight":{"accuracy":,"headshotShare":',
  '"mode":"apex","pitch":,"time":,"lateralSpeed":,"motion":"script","gravity":,"damping":,"drag":0.00,"wind":[',
  '"targetVelocity":[,"shooterVelocity":[,"acceleration":[,"barrelLength":,"radius":,"arc":"low","high",',
  '"speed":,"target":[,0,0],"origin":[0,"forward":[0,0,-1],"engine":"unreal","godot","unity","roblox",',
  '"open":["projectile.engine-settings","projectile.air","weapons.falloff-and-range","copy-as-code"',
  '"chosen":{"weapons":,"views":{"explosion":{"projectile":{"view":"range","azimuth":,"elevation":,"zoom":',
  '{"project":{"hitlab":1,"weapons":[',
  '{"name":"Rifle","damage":28,"falloffStart":25,"falloffEnd":70,"minDamage":15,"magazine":30,"reloadTime":2.2},',
  '{"name":"SMG","damage":23,"fireRate":900,"falloffStart":12,"falloffEnd":35,"minDamage":11,"magazine":32,',
  '"reloadTime":1.8},{"name":"Shotgun","damage":15,"fireRate":90,"pellets":8,"headshotMultiplier":1.25,',
  '"falloffStart":5,"falloffEnd":20,"minDamage":3.5,"magazine":6,"reloadTime":3,"maxRange":30},',
  '{"name":"Sniper","damage":96,"fireRate":135,"headshotMultiplier":2.5,"falloffStart":60,"falloffEnd":70,',
  '"minDamage":92,"magazine":5,"reloadTime":2.8,"projectileSpeed":900}],',
  '"enemies":[{"name":"Light"},{"name":"Armoured","armor":0.3},{"name":"Heavy","health":250,"flatArmor":2}],',
  '"blasts":[{"name":"Blast 1"}],"projectiles":[{"name":"Projectile 1","blast":"Blast 1"}],',
  '"impacts":[{"name":"Impact 1"}]},"view":{"tab":"projectile"}}',
].join('');
