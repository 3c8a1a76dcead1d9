// As much of each engine's interface as exported code and its lines use, with the makers' names and signatures.

const UNITY_MEMBERS = {
  Vector2: 'public static implicit operator Vector2(Vector3 v) { return new Vector2(v.x, v.y); }',
  Vector3: `public static implicit operator Vector3(Vector2 v) { return new Vector3(v.x, v.y, 0); }
  public static Vector3 Cross(Vector3 a, Vector3 b) { return new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x); }`,
};

const unityMembers = (
  name,
  parts,
) => `public static float Dot(${name} a, ${name} b) { return ${parts.map((part) => `a.${part} * b.${part}`).join(' + ')}; }
  public static float Distance(${name} a, ${name} b) { return (a - b).magnitude; }
  public static ${name} up { get { return new ${name} { y = 1 }; } }
  public float magnitude { get { return (float)System.Math.Sqrt(Dot(this, this)); } }
  public ${name} normalized { get { return this / magnitude; } }
  ${UNITY_MEMBERS[name]}`;

const vectors = (x, y, z, members) =>
  [
    ['Vector2', [x, y]],
    ['Vector3', [x, y, z]],
  ].map(([name, parts]) => {
    const each = (part) => `new ${name}(${parts.map(part)})`;
    return `public struct ${name} {
  public float ${parts};
  public ${name}(${parts.map((_, index) => `float p${index}`)}) { ${parts.map((part, index) => `${part} = p${index};`).join(' ')} }
  public static ${name} operator -(${name} a) { return a * -1; }
  public static ${name} operator +(${name} a, ${name} b) { return ${each((part) => `a.${part} + b.${part}`)}; }
  public static ${name} operator -(${name} a, ${name} b) { return a + -b; }
  public static ${name} operator *(${name} a, float by) { return ${each((part) => `a.${part} * by`)}; }
  public static ${name} operator /(${name} a, float by) { return a * (1 / by); }
  ${members(name, parts)}
}`;
  });

const unityBody = (name, vector, mode) => `public enum ${mode} { Force, Impulse }
public class ${name} {
  public ${vector} linearVelocity, position;
  public float mass;
  public void AddForce(${vector} force, ${mode} mode = ${mode}.Force) { if (mode == ${mode}.Impulse) linearVelocity += force / mass; }
  public void AddForceAtPosition(${vector} force, ${vector} position, ${mode} mode = ${mode}.Force) {}
}`;

const godotBodies = (size) => `public class RigidBody${size}D {
  public enum DampMode { Combine, Replace }
  public Vector${size} LinearVelocity, GlobalPosition, ConstantForce;
  public DampMode LinearDampMode;
  public float Mass, LinearDamp;
  public void ApplyImpulse(Vector${size} impulse, Vector${size}? position = null) {}
}
public class CharacterBody${size}D {
  public Vector${size} Velocity, GlobalPosition;
  public bool MoveAndSlide() { return false; }
}`;

export const CSHARP_ENGINES = `namespace UnityEngine {
${vectors('x', 'y', 'z', unityMembers).join('\n')}
${unityBody('Rigidbody', 'Vector3', 'ForceMode')}
${unityBody('Rigidbody2D', 'Vector2', 'ForceMode2D')}
public class WaitForFixedUpdate {}
public static class Time { public static float fixedDeltaTime = 0.02f; }
public static class Debug { public static void Log(object message) { System.Console.WriteLine(message); } }
}
namespace Godot {
${vectors('X', 'Y', 'Z', (name) => `public float DistanceTo(${name} to) { return 0; }`).join('\n')}
${godotBodies(2)}
${godotBodies(3)}
}`;

/** Luau's own vectors round each part to 32 bits, as Roblox's do. */
export const ROBLOX = `local Vector = {}
local function new(x, y, z)
  local parts = vector.create(x, y, z or 0)
  return setmetatable({ X = parts.X, Y = parts.Y, Z = z and parts.Z }, Vector)
end
Vector.__mul = function(a, by) return new(a.X * by, a.Y * by, a.Z * by) end
Vector.__div = function(a, by) return a * (1 / by) end
Vector.__unm = function(a) return a * -1 end
Vector.__add = function(a, b) return new(a.X + b.X, a.Y + b.Y, a.Z + b.Z) end
Vector.__sub = function(a, b) return a + -b end
Vector.__index = function(a, key)
  if key == "Magnitude" then return math.sqrt(a.X ^ 2 + a.Y ^ 2 + a.Z ^ 2) end
  if key == "Unit" then return a / a.Magnitude end
  if key == "Cross" then return function(_, b) return new(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X) end end
  return nil
end
Vector2 = { new = function(x, y) return new(x, y) end }
Vector3 = { new = new, xAxis = new(1, 0, 0), yAxis = new(0, 1, 0) }`;

export const CPP_ENGINES = `
struct FVector { double X, Y, Z; FVector(double, double, double); };
FVector operator*(double, const FVector&);
struct UProjectileMovementComponent { FVector Velocity; void AddForce(FVector); };
FVector GetActorLocation();
struct FString { FString(const char*); const char* operator*() const; static FString Printf(const char*, ...); };
#define TEXT(text) text
#define UE_LOG(category, level, ...) std::printf(__VA_ARGS__)
struct ACharacter { void LaunchCharacter(FVector, bool, bool); };
struct UPrimitiveComponent {
  FVector GetPhysicsLinearVelocity();
  FVector GetComponentLocation() const;
  float GetMass() const;
  void SetPhysicsLinearVelocity(FVector, bool = false);
  void AddForce(FVector);
  void AddImpulseAtLocation(FVector, FVector);
};
namespace JPH {
struct Vec3 { Vec3(float, float, float); float GetX() const; float GetY() const; float GetZ() const; };
Vec3 operator*(float, Vec3);
struct BodyID {};
struct MotionProperties { float GetInverseMass() const; };
struct Body { const BodyID& GetID() const; Vec3 GetLinearVelocity() const; Vec3 GetPosition() const; MotionProperties* GetMotionProperties(); };
struct BodyInterface {
  void SetLinearVelocity(const BodyID&, Vec3);
  void AddForce(const BodyID&, Vec3);
  void AddImpulse(const BodyID&, Vec3, Vec3);
};
}
namespace physx {
struct PxVec3 { float x, y, z; PxVec3(float, float, float); };
PxVec3 operator*(float, const PxVec3&);
struct PxForceMode { enum Enum { eFORCE, eIMPULSE }; };
struct PxTransform { PxVec3 p; };
struct PxRigidBody { PxTransform getGlobalPose() const; PxVec3 getLinearVelocity() const; float getMass() const; void addForce(const PxVec3&); };
struct PxRigidDynamic : PxRigidBody { void setLinearVelocity(const PxVec3&, bool = true); };
struct PxRigidBodyExt { static void addForceAtPos(PxRigidBody&, const PxVec3&, const PxVec3&, PxForceMode::Enum); };
}
using btScalar = float;
struct btVector3 {
  btVector3(const btScalar&, const btScalar&, const btScalar&);
  const btScalar& x() const; const btScalar& y() const; const btScalar& z() const;
};
btVector3 operator*(const btScalar&, const btVector3&);
btVector3 operator-(const btVector3&, const btVector3&);
struct btRigidBody {
  const btVector3& getLinearVelocity() const;
  const btVector3& getCenterOfMassPosition() const;
  btScalar getMass() const;
  void setLinearVelocity(const btVector3&);
  void activate(bool = false) const;
  void applyCentralForce(const btVector3&);
  void applyImpulse(const btVector3&, const btVector3&);
};
struct b2Vec2 { float x, y; };
b2Vec2 operator*(float, const b2Vec2&);
struct b2Body {
  const b2Vec2& GetLinearVelocity() const;
  const b2Vec2& GetPosition() const;
  float GetMass() const;
  void SetLinearVelocity(const b2Vec2&);
  void ApplyForceToCenter(const b2Vec2&, bool);
  void ApplyLinearImpulse(const b2Vec2&, const b2Vec2&, bool);
};
struct b2BodyId {};
b2Vec2 b2Body_GetLinearVelocity(b2BodyId);
b2Vec2 b2Body_GetPosition(b2BodyId);
float b2Body_GetMass(b2BodyId);
void b2Body_SetLinearVelocity(b2BodyId, b2Vec2);
void b2Body_ApplyForceToCenter(b2BodyId, b2Vec2, bool);
void b2Body_ApplyLinearImpulse(b2BodyId, b2Vec2, b2Vec2, bool);
`;

const unreal = [
  'FVector',
  'UProjectileMovementComponent* Movement; UPrimitiveComponent* Body; ACharacter* Character;',
];

/** Each engine's vector, and the objects that its lines name. */
export const CPP_SCOPES = {
  unreal,
  'unreal-chaos': unreal,
  jolt: ['JPH::Vec3', 'JPH::Body* body; JPH::BodyInterface bodyInterface;'],
  physx: ['physx::PxVec3', 'physx::PxRigidDynamic* body;'],
  bullet: ['btVector3', 'btRigidBody* body;'],
  box2d: ['b2Vec2', 'b2Body* body;'],
  'box2d-3': ['b2Vec2', 'b2BodyId id;'],
};

class Vector3 {
  constructor(x = 0, y = 0, z = 0) {
    Object.assign(this, { x, y, z });
  }
  asArray() {
    return [this.x, this.y, this.z];
  }
  subtract(other) {
    return new Vector3(this.x - other.x, this.y - other.y, this.z - other.z);
  }
}

/** Babylon.js's PhysicsBody and Cocos's RigidBody, which note what they are given. */
export function wrapperScope(engine) {
  const given = {};
  const common = Object.fromEntries(
    ['setLinearVelocity', 'applyForce', 'applyImpulse'].map((name) => [
      name,
      (vector) => Object.assign(given, { [name]: vector.asArray() }),
    ]),
  );
  const babylon = {
    getLinearVelocity: () => new Vector3(...given.setLinearVelocity),
    getMassProperties: () => ({ mass: 2 }),
    getObjectCenterWorld: () => new Vector3(),
  };
  const cocos = {
    getLinearVelocity: (out) => void Object.assign(out, new Vector3(...given.setLinearVelocity)),
    mass: 2,
    node: { worldPosition: new Vector3() },
  };
  const body = { ...common, ...(engine === 'havok' ? babylon : cocos) };
  return { given, scope: { body, Vector3, v3: (...parts) => new Vector3(...parts) } };
}
