// A small game for each engine, which throws an exported grenade and prints what comes of it.
// Godot 4 is the real one. Unity's and Roblox's are mocks with the makers' names, which cast against boxes.
import { startCSharp, startGodot4, startLuau } from '../export-tools.mjs';
import { CSHARP_ENGINES, ROBLOX } from './export-engine-mocks.js';

export const TARGET_MASS = 70;

export function playInGodot(source, { size, boxes, targets, origin, target, velocity, settings }) {
  const vector = (parts) => `Vector${size}(${parts.slice(0, size)})`;
  const main = `extends Node
var grenade = preload("res://grenade.gd").new()
var targets = []
var ticks := 0
func show_all(label, vectors):
\tfor v in vectors: print(label, " ", v.x, " ", v.y, " ", ${size === 2 ? 0 : 'v.z'})
func place(body, centre, extent):
\tvar shape := CollisionShape${size}D.new()
\tshape.shape = ${size === 2 ? 'RectangleShape2D' : 'BoxShape3D'}.new()
\tshape.shape.size = extent
\tbody.add_child(shape)
\tbody.position = centre
\tadd_child(body)
func _ready():
${boxes.map((box) => `\tplace(StaticBody${size}D.new(), ${vector(box.center)}, ${vector(box.size)})`).join('\n')}
\tfor centre in [${targets.map(vector)}]:
\t\tvar body = load("res://character.gd" if targets.size() % 2 else "res://crate.gd").new()
\t\tbody.add_to_group("damageable")
\t\ttargets.append(body)
\t\tplace(body, centre, Vector${size}.ONE * ${Math.abs(targets[0][1])})
\tgrenade.position = ${vector(origin)}
\tadd_child(grenade)
func _physics_process(_delta):
\tticks += 1
\tif ticks != 3: return
\tshow_all("preview", grenade.preview(${vector(velocity)}))
\tgrenade.throw_at(${vector(target)})
\tshow_all("centre", [await grenade.exploded])
\tfor tick in 2: await get_tree().physics_frame
\tfor body in targets:
\t\tprint("damage ", body.damage)
\t\tshow_all("velocity", [body.velocity if body is CharacterBody${size}D else body.linear_velocity])
\tget_tree().quit()
`;
  const hurt = 'var damage := 0.0\nfunc take_damage(amount): damage += amount\n';
  const crate = `func _init():\n\tmass = ${TARGET_MASS}\n\tgravity_scale = 0\n\tlinear_damp_mode = DAMP_MODE_REPLACE\n`;
  const files = {
    'main.gd': main,
    'grenade.gd': source.replace(/(character_mass: float =).*/, `$1 ${TARGET_MASS}`),
    'character.gd': `extends CharacterBody${size}D\n${hurt}`,
    'crate.gd': `extends RigidBody${size}D\n${hurt}${crate}`,
  };
  return startGodot4(files, settings);
}

const UNITY_SCENE = `namespace UnityEngine {
using System.Collections.Generic;
public class TooltipAttribute : System.Attribute { public TooltipAttribute(string tooltip) {} }
public enum QueryTriggerInteraction { Ignore }
public struct LayerMask {
  public int value;
  public static implicit operator int(LayerMask mask) { return mask.value; }
  public static implicit operator LayerMask(int value) { return new LayerMask { value = value }; }
}
public class Transform { public Vector3 position; }
public class MonoBehaviour {
  public Transform transform = new Transform();
  public object gameObject = new object();
  public static void Destroy(object target) {}
}
public struct Bounds { public Vector3 center, size; }
public class Shape<Body> where Body : new() {
  public Bounds bounds;
  public Body attachedRigidbody = new Body();
  public object? script;
  public T GetComponentInParent<T>() { return (T)script!; }
}
public class Collider : Shape<Rigidbody> {}
public class Collider2D : Shape<Rigidbody2D> {}
public struct RaycastHit { public float distance; public Vector3 normal; }
public struct RaycastHit2D { public float distance; public Vector2 normal; public Collider2D? collider; }
public static class Physics {
  public static List<Bounds> level = new List<Bounds>();
  public static List<Collider> targets = new List<Collider>();
  public static Collider[] OverlapSphere(Vector3 position, float radius, int layerMask) {
    return targets.FindAll(each => Vector3.Distance(each.bounds.center, position) <= radius).ToArray();
  }
  public static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hit, float maxDistance, int layerMask, QueryTriggerInteraction triggers) {
    hit = new RaycastHit { distance = float.PositiveInfinity };
    var axes = new[] { new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1) };
    foreach (var box in level) {
      var entry = new RaycastHit { distance = -1 };
      float exit = maxDistance;
      foreach (var axis in axes) {
        float along = Vector3.Dot(direction, axis), gap = Vector3.Dot(box.center - origin, axis);
        float half = (Vector3.Dot(box.size, axis) / 2 + radius) * (along < 0 ? -1 : 1);
        along = along == 0 ? 1e-20f : along;
        if ((gap - half) / along > entry.distance) entry = new RaycastHit { distance = (gap - half) / along, normal = axis * (along < 0 ? 1 : -1) };
        exit = System.Math.Min(exit, (gap + half) / along);
      }
      if (entry.distance >= 0 && entry.distance <= exit && entry.distance < hit.distance) hit = entry;
    }
    return hit.distance <= maxDistance;
  }
  public static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hit, float maxDistance, int layerMask, QueryTriggerInteraction triggers) {
    return SphereCast(origin, 0, direction, out hit, maxDistance, layerMask, triggers);
  }
  public static bool Linecast(Vector3 start, Vector3 end, int layerMask, QueryTriggerInteraction triggers) {
    return Raycast(start, (end - start).normalized, out _, Vector3.Distance(start, end), layerMask, triggers);
  }
}
public static class Physics2D {
  public static List<Collider2D> targets = new List<Collider2D>();
  public static Collider2D[] OverlapCircleAll(Vector2 point, float radius, int layerMask) {
    return targets.FindAll(each => Vector2.Distance(each.bounds.center, point) <= radius).ToArray();
  }
  public static RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance, int layerMask) {
    if (!Physics.SphereCast(origin, radius, direction, out var hit, distance, layerMask, default)) return default;
    return new RaycastHit2D { distance = hit.distance, normal = hit.normal, collider = new Collider2D() };
  }
  public static RaycastHit2D Raycast(Vector2 origin, Vector2 direction, float distance, int layerMask) {
    return CircleCast(origin, 0, direction, distance, layerMask);
  }
  public static RaycastHit2D Linecast(Vector2 start, Vector2 end, int layerMask) {
    return Raycast(start, (end - start).normalized, Vector2.Distance(start, end), layerMask);
  }
}
}`;

export function playInUnity(source, { size, boxes, targets, origin, target, velocity }) {
  const vector = (parts) => `new Vector3(${parts.map((part) => `${part}f`)})`;
  const flat = size === 2 ? '2D' : '';
  const main = `using UnityEngine;
class Dummy : Grenade.IDamageable {
  public float damage;
  public void TakeBlast(float amount, Vector${size} impulse) { damage += amount; }
  static void Show(string label, Vector3 v) { Debug.Log($"{label} {v.x} {v.y} {v.z}"); }
  static void Main() {
    ${boxes.map(({ center, size }) => `Physics.level.Add(new Bounds { center = ${vector(center)}, size = ${vector(size)} });`).join('\n')}
    foreach (var centre in new[] { ${targets.map(vector)} })
      Physics${flat}.targets.Add(new Collider${flat} { bounds = new Bounds { center = centre }, script = new Dummy(), attachedRigidbody = { mass = ${TARGET_MASS} } });
    var grenade = new Grenade { transform = { position = ${vector(origin)} } };
    foreach (var point in grenade.Preview(${vector(velocity)})) Show("preview", point);
    grenade.Exploded += centre => Show("centre", centre);
    grenade.ThrowAt(${vector(target)});
    var update = typeof(Grenade).GetMethod("FixedUpdate", System.Reflection.BindingFlags.NonPublic | System.Reflection.BindingFlags.Instance)!;
    for (int tick = 0; tick < 500; tick++) update.Invoke(grenade, null);
    foreach (var each in Physics${flat}.targets) {
      Debug.Log($"damage {each.GetComponentInParent<Dummy>().damage}");
      Show("velocity", each.attachedRigidbody.linearVelocity);
    }
  }
}`;
  return startCSharp({
    'engines.cs': CSHARP_ENGINES,
    'scene.cs': UNITY_SCENE,
    'Grenade.cs': source,
    'main.cs': main,
  });
}

export function playInRoblox(source, { boxes, targets, origin, target, velocity }) {
  const vector = (parts) => `Vector3.new(${parts})`;
  const main = `${ROBLOX}
local boxes = { ${boxes.map(({ center, size }) => `{ center = ${vector(center)}, size = ${vector(size)} }`)} }
workspace = {}
function workspace:Spherecast(origin, radius, move)
  local nearest
  for _, box in boxes do
    local entry, exit, normal = -1, 1, nil
    for _, axis in { "X", "Y", "Z" } do
      local side = if move[axis] < 0 then -1 else 1
      local along = if move[axis] == 0 then 1e-20 else move[axis]
      local gap, half = box.center[axis] - origin[axis], side * (box.size[axis] / 2 + radius)
      if (gap - half) / along > entry then
        entry, normal = (gap - half) / along, Vector3.new(0, 0, 0)
        normal[axis] = -side
      end
      exit = math.min(exit, (gap + half) / along)
    end
    local hit = { Distance = entry * move.Magnitude, Normal = normal }
    if entry >= 0 and entry <= exit and (not nearest or hit.Distance < nearest.Distance) then nearest = hit end
  end
  return nearest
end
function workspace:Raycast(origin, move) return self:Spherecast(origin, 0, move) end
RaycastParams = { new = function() return {} end }
Enum = { RaycastFilterType = { Exclude = 1 } }

local models, listener = {}, nil
for _, centre in { ${targets.map(vector)} } do
  local humanoid = { damage = 0, TakeDamage = function(self, amount) self.damage += amount end }
  table.insert(models, {
    PrimaryPart = { Position = centre, AssemblyMass = ${TARGET_MASS}, AssemblyLinearVelocity = Vector3.new(0, 0, 0) },
    IsA = function(_, class) return class == "Model" end,
    FindFirstChildOfClass = function() return humanoid end,
  })
end
local services = {
  CollectionService = { GetTagged = function() return table.move(models, 2, #models, 1, {}) end },
  Players = { GetPlayers = function() return { { Character = models[1] }, {} } end },
  RunService = { PreSimulation = { Connect = function(_, given)
    listener = given
    return { Disconnect = function() listener = nil end }
  end } },
}
game = { GetService = function(_, name) return services[name] end }

local function show(label, v) print(label, v.X, v.Y, v.Z) end
local Grenade, part = require("Grenade"), { Position = ${vector(origin)}, Destroy = function() end }
for _, point in Grenade.preview(part, ${vector(velocity)}) do show("preview", point) end
Grenade.throwAt(part, ${vector(target)}, function(centre) show("centre", centre) end)
while listener do listener(1 / 47) end
for _, model in models do
  print("damage", model:FindFirstChildOfClass("Humanoid").damage)
  show("velocity", model.PrimaryPart.AssemblyLinearVelocity)
end`;
  return startLuau(main, { Grenade: source });
}
