import { Game } from "warchess-arbiter";

self.onmessage = ({ data }) => self.postMessage(new Game("chess").push(data));
