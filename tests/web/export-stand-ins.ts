// As much of each engine's interface as exported code and its lines use, with the makers' names and signatures.

const vectors = (x, y, z, distance) =>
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
  public ${distance.replaceAll('V', name)} { return 0; }
  ${name === 'Vector3' && x === 'x' ? 'public static implicit operator Vector3(Vector2 v) { return new Vector3(v.x, v.y, 0); }' : ''}
}`;
  });

const unityBody = (name, vector, mode) => `public enum ${mode} { Force, Impulse }
public class ${name} {
  public ${vector} linearVelocity, position;
  public float mass;
  public void AddForce(${vector} force, ${mode} mode = ${mode}.Force) {}
  public void AddForceAtPosition(${vector} force, ${vector} position, ${mode} mode = ${mode}.Force) {}
}`;

const godotBodies = (size) => `public class RigidBody${size}D {
  public Vector${size} LinearVelocity, GlobalPosition;
  public float Mass;
  public void ApplyCentralForce(Vector${size} force) {}
  public void ApplyImpulse(Vector${size} impulse, Vector${size}? position = null) {}
}
public class CharacterBody${size}D {
  public Vector${size} Velocity, GlobalPosition;
  public bool MoveAndSlide() { return false; }
}`;

export const CSHARP_ENGINES = `namespace UnityEngine {
${vectors('x', 'y', 'z', 'static float Distance(V a, V b)').join('\n')}
${unityBody('Rigidbody', 'Vector3', 'ForceMode')}
${unityBody('Rigidbody2D', 'Vector2', 'ForceMode2D')}
public class WaitForFixedUpdate {}
public static class Time { public static float fixedDeltaTime = 0.02f; }
public static class Debug { public static void Log(object message) { System.Console.WriteLine(message); } }
}
namespace Godot {
${vectors('X', 'Y', 'Z', 'float DistanceTo(V to)').join('\n')}
${godotBodies(2)}
${godotBodies(3)}
}`;

export const ROBLOX = `local vector = {}
local function new(x, y, z) return setmetatable({ X = x, Y = y, Z = z }, vector) end
vector.__mul = function(a, by) return new(a.X * by, a.Y * by, a.Z * by) end
vector.__div = function(a, by) return a * (1 / by) end
vector.__unm = function(a) return a * -1 end
vector.__sub = function(a, b) return new(a.X - b.X, a.Y - b.Y, a.Z - b.Z) end
vector.__index = function(a, key) if key == "Magnitude" then return math.sqrt(a.X ^ 2 + a.Y ^ 2 + a.Z ^ 2) end end
Vector2 = { new = function(x, y) return new(x, y) end }
Vector3 = { new = new }`;

/** Godot 4's members, on objects that Godot 3 can run. */
export const godotBody = (vector) => `var linear_velocity := ${vector}.ONE
var velocity := ${vector}.ONE
var global_position := ${vector}.ONE
var gravity := 9.8
var mass := 2.0
func apply_central_force(_force: ${vector}): pass
func apply_impulse(_impulse: ${vector}, _position := ${vector}.ZERO): pass
func move_and_slide(): return false
`;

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
