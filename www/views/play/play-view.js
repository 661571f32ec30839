import { View } from "../../ui/view.js";

export class PlayView extends View {}
