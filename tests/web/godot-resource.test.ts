// Loads a resource that Hitlab has written in the real Godot 4. Debian has no Godot 4, so this needs a `godot4` on PATH.
import { expect, test } from 'vitest';
import { hasGodot4, startGodot4 } from '../export-tools.mjs';
import { oneFile, tuned } from './source-support.js';

const NAME = 'Mk "II" \\ é\n[resource]';

const RESOURCE = `[gd_resource type="Resource" load_steps=3 format=3]

[ext_resource type="Script" path="res://gun.gd" id="1"]

[sub_resource type="Resource" id="melee"]
script = ExtResource("1")
damage = 3.0

[resource]
script = ExtResource("1")
title = &"Carbine"
damage = 24.0
clip = 30
reach = inf
table = Dictionary[String, float]({
"reload": 2.0
})
melee = SubResource("melee")
`;

const PROJECT = {
  'gun.gd': [
    'extends Resource',
    ...[
      'title: StringName',
      'damage := 1.0',
      'cooldown := 0.1',
      'clip := 0',
      'reach := 0.0',
      'table: Dictionary[String, float]',
      'melee: Resource',
    ].map((property) => `@export var ${property}`),
  ].join('\n'),
  'main.gd': `extends Node
func _ready():
\tvar gun = load("res://gun.tres")
\tprint("LOADED ", JSON.stringify([gun.title, gun.damage, gun.cooldown, gun.clip, gun.reach, gun.table["reload"], gun.melee.damage]))
\tget_tree().quit()
`,
};

test.skipIf(!hasGodot4)(
  'Godot 4 loads a written resource with the tuned values',
  { timeout: 180_000 },
  () => {
    const fields = {
      title: 'name',
      damage: 'damage',
      cooldown: { key: 'fireRate', unit: 's' },
      clip: 'magazine',
      reach: 'maxRange',
      'table.reload': 'reloadTime',
    };
    const changes = { name: NAME, damage: 26.5, fireRate: 480, magazine: 25, maxRange: 80, reloadTime: 1.75 };
    const { files } = tuned(oneFile('gun.tres', RESOURCE, fields), { Carbine: changes });
    expect(JSON.parse(/LOADED (.*)/.exec(startGodot4({ ...PROJECT, ...files }))[1])).toEqual([
      NAME,
      26.5,
      0.125,
      25,
      80,
      1.75,
      3,
    ]);
  },
);
