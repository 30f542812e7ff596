// The part of cm-chessboard that examples/board.mjs uses. The package has no types of its own.

declare module "cm-chessboard/src/Chessboard.js" {
  export interface MoveInput {
    type: string;
    squareFrom: string;
    squareTo: string;
    legalMove?: boolean;
  }
  export const INPUT_EVENT_TYPE: Record<"moveInputStarted" | "validateMoveInput" | "moveInputFinished", string>;
  export class Chessboard {
    constructor(container: Element, props: object);
    setPosition(fen: string, animated?: boolean): Promise<void>;
    enableMoveInput(listener: (input: MoveInput) => boolean): void;
    disableMoveInput(): void;
    addMarker(type: object, square: string): void;
    removeMarkers(): void;
    showPromotionDialog(square: string, color: string, chosen: (result: { piece?: string }) => void): void;
  }
}

declare module "cm-chessboard/src/extensions/markers/Markers.js" {
  export const Markers: unknown;
  export const MARKER_TYPE: Record<"dot" | "frameDanger", object>;
}

declare module "cm-chessboard/src/extensions/promotion-dialog/PromotionDialog.js" {
  export const PromotionDialog: unknown;
}
