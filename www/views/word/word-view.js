import { View } from "../../ui/view.js";

export class WordView extends View {}
