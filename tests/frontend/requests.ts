// This compiles only if the types that openapi-typescript generates can say these requests.

import type { components } from "../../target/client/arbiter.d.ts";

type Schemas = components["schemas"];

export const winnable: Schemas["WinnableRequest"] = { color: "white" };
export const forcedWin: Schemas["ForcedWinRequest"] = { color: "black", within: 2 };
export const infer: Schemas["InferRequest"] = { board: "startpos", sees: "occupancy" };
export const entry: Schemas["BatchEntry"] = { variant: "chess", operation: "winnable", color: "white" };
// @ts-expect-error: there are two sides
export const wrong: Schemas["WinnableRequest"] = { color: "red" };
