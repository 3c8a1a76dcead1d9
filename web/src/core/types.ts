// The public inputs and outputs, as generated from the C++ structs.
export type * from '#generated/public-types.js';
